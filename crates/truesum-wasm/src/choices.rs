//! The page's words for the named values of options. `crates/truesum/tests/generated` hands
//! them to the controls, so that a message and a control say the same.

use truesum::Lang;
use truesum::host::PerLang;

/// A value without words of its own is shown as it is written.
pub fn label<'a>(key: &str, value: &'a str, lang: Lang) -> &'a str {
    let label = match (key, value) {
        ("rules", "noi2003") => return "NOI 2003",
        ("rules", "mathsticks") => return "MathSticks",
        ("kind", "sticks") => PerLang { en: "Sticks", zh: "火柴棒" },
        ("kind", "letters") => PerLang { en: "Letters", zh: "字母" },
        ("kind", "skeleton") => PerLang { en: "Layout", zh: "竖式" },
        ("kind", "signs") => PerLang { en: "Signs", zh: "填符号" },
        ("font", "either-one") => PerLang { en: "1 on either side", zh: "1 可左可右" },
        ("font", "loose") => PerLang { en: "loose", zh: "宽松" },
        _ => return value,
    };
    label.of(lang)
}
