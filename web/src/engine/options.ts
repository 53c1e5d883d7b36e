// Generated from the engine's declarations. Do not edit it, but run
// `UPDATE_GENERATED=1 cargo test -p truesum --test generated`.

export type Kind = "sticks" | "letters" | "skeleton" | "signs";
export type Lang = "en" | "zh";
export type Label = Record<Lang, string>;

/** A number, or a range such as `"1..2"`. */
export type Range = number | string;

/** An option that is absent keeps its default. */
export interface Rules {
  /** The named set of rules that the other options change. */
  rules?: "classic" | "noi2003" | "mathsticks";
  /** The kind of puzzle. */
  kind?: "sticks" | "letters" | "skeleton" | "signs";
  /** Let a number of several digits start with 0. */
  leading_zeros?: boolean;
  /** Move exactly K sticks, or a range such as 1..2. */
  move?: Range;
  /** Add exactly K sticks, or a range. */
  add?: Range;
  /** Remove exactly K sticks, or a range. */
  remove?: Range;
  /** What a sign may turn into, or a gap may take; or none. */
  signs?: string;
  /** The shapes of the digits: a built-in font, or a TOML file. */
  font?: string;
  /** Let a digit or a leading minus appear or vanish. */
  new_digits?: boolean;
  /** Read the numbers as Roman numerals. */
  roman?: boolean;
  /** Let a + lead a side. */
  leading_plus?: boolean;
  /** Let an answer be read from the other side of the table. */
  upside_down?: boolean;
  /** Let a sign appear between two digits, or vanish and join two numbers. */
  new_signs?: boolean;
  /** Allow several = in the puzzle and its answers. */
  chains?: boolean;
  /** Lay a pattern such as A+B=C or ?? with exactly N sticks. */
  sticks?: number;
  /** Make the question, or one number in sticks, as large as it can be. */
  largest?: boolean;
  /** Make the question, or one number in sticks, as small as it can be. */
  smallest?: boolean;
  /** The base, from 2 to 64. */
  base?: number;
  /** Treat a and A as different letters. */
  case_sensitive?: boolean;
  /** Forbid 0 for a one-letter word too. */
  no_zero_words?: boolean;
  /** The only digits for letters and blanks, such as 2357. */
  digits?: string;
  /** Keep letters and blanks off the digits that the puzzle shows. */
  exclude_given?: boolean;
  /** Keep blanks off the digits of the letters. */
  exclude_letters?: boolean;
  /** Fix the digits of letters, such as M=1 or M=1,O=0. */
  given?: Record<string, number>;
  /** Read these characters as blanks too, such as x or 口. */
  blanks?: string;
  /** Read these characters as blanks for odd digits. */
  odd?: string;
  /** Read these characters as blanks for even digits. */
  even?: string;
  /** Make blanks differ from each other and from the letters. */
  distinct_blanks?: boolean;
  /** Let different letters be one digit. */
  shared_digits?: boolean;
  /** Use each allowed digit exactly N times, written ones included. */
  each_digit?: number;
  /** The question: list the values of this expression, such as A+B+C. */
  ask?: string;
  /** Let a gap close up, so that 1 2 may be 12. */
  join?: boolean;
  /** Allow any brackets. */
  brackets?: boolean;
}

/** The options of `truesum generate`, beside the rules. */
export interface OrderOptions {
  /** The puzzle's shape: ? is any digit, and ~ is + or -. */
  pattern?: string;
  /** Make puzzles that this true equation answers. */
  from?: string;
  /** A list with one word, or one word:value, a line. */
  words?: string;
  /** A built-in list of words. */
  theme?: "animals" | "food" | "home" | "nature" | "school" | "space" | "sports" | "travel" | "common" | "zh-festival" | "zh-nature" | "zh-school" | "shapes" | "random";
  /** How many words are added, such as 2 or 2..4. */
  addends?: Range;
  /** The word after the =. */
  last?: string;
  /** The word that the digits from 0 up are to spell. */
  keyword?: string;
  /** Multiply the words. */
  product?: boolean;
  /** How many different letters a puzzle has. */
  letters?: Range;
  /** How long each word is, or how many numbers take signs. */
  length?: Range;
  /** A word that is among those added. */
  with?: string;
  /** A word may stand more than once. */
  repeats?: boolean;
  /** Make grids, whose equations run across and down. */
  grid?: boolean;
  /** The work that is shown. */
  operation?: "multiplication" | "division" | "addition" | "subtraction" | "root";
  /** The digits of the two terms or factors, of the divisor and the quotient, or of the root. */
  size?: string;
  /** Make N different random puzzles. */
  n?: number;
  /** List every puzzle that fits. */
  all?: boolean;
  /** The same seed gives the same output everywhere. */
  seed?: number | string;
  /** A grade from 1 to 5, or a range such as 2..4. */
  difficulty?: Range;
  /** Keep puzzles with several answers too. */
  any_answers?: boolean;
  /** Make only part I of N; the parts together are the whole. */
  shard?: string;
  /** No two puzzles hide the same equation. */
  varied?: boolean;
  /** Only puzzles whose key falls in these of N parts, whatever the seed. */
  split?: string;
  /** Make puzzles that are proved to have no answer. */
  unsolvable?: boolean;
  /** Only puzzles that are explained in full within N steps; 0 sets no limit. */
  max_steps?: number;
}

export interface RuleOption {
  takes: "switch" | "number" | "text" | "choice" | "digits";
  /** The kinds of puzzle that it means something for. */
  kinds: Kind[];
  label: Label;
  /** The values that have a name, apart from `usual`. */
  choices?: Record<string, Label>;
  /** The name of the value that holds without it. */
  usual?: string;
}

export const RULE_OPTIONS: Record<keyof Rules, RuleOption> = {
  rules: {
    takes: "choice",
    kinds: ["sticks", "letters", "skeleton", "signs"],
    label: { en: "Rule set", zh: "规则集" },
    choices: {
      "noi2003": { en: "NOI 2003", zh: "NOI 2003" },
      "mathsticks": { en: "MathSticks", zh: "MathSticks" },
    },
    usual: "classic",
  },
  kind: {
    takes: "choice",
    kinds: ["sticks", "letters", "skeleton", "signs"],
    label: { en: "Kind", zh: "题型" },
    choices: {
      "sticks": { en: "Sticks", zh: "火柴棒" },
      "letters": { en: "Letters", zh: "字母" },
      "skeleton": { en: "Layout", zh: "竖式" },
      "signs": { en: "Signs", zh: "填符号" },
    },
  },
  leading_zeros: {
    takes: "switch",
    kinds: ["sticks", "letters", "skeleton", "signs"],
    label: { en: "A number may start with 0", zh: "多位数可以以 0 开头" },
  },
  move: {
    takes: "text",
    kinds: ["sticks"],
    label: { en: "Sticks to move", zh: "移动根数" },
  },
  add: {
    takes: "text",
    kinds: ["sticks"],
    label: { en: "Sticks to add", zh: "添加根数" },
  },
  remove: {
    takes: "text",
    kinds: ["sticks"],
    label: { en: "Sticks to remove", zh: "拿走根数" },
  },
  signs: {
    takes: "text",
    kinds: ["sticks", "signs"],
    label: { en: "Signs allowed", zh: "可用的符号" },
  },
  font: {
    takes: "choice",
    kinds: ["sticks"],
    label: { en: "Digit shapes", zh: "数字字形" },
    choices: {
      "either-one": { en: "1 on either side", zh: "1 可左可右" },
      "loose": { en: "loose", zh: "宽松" },
    },
    usual: "classic",
  },
  new_digits: {
    takes: "switch",
    kinds: ["sticks"],
    label: { en: "Digits may appear or vanish", zh: "数字可以增加或消失" },
  },
  roman: {
    takes: "switch",
    kinds: ["sticks"],
    label: { en: "Roman numerals", zh: "罗马数字" },
  },
  leading_plus: {
    takes: "switch",
    kinds: ["sticks"],
    label: { en: "A + may lead a side", zh: "等号两边可以以 + 开头" },
  },
  upside_down: {
    takes: "switch",
    kinds: ["sticks"],
    label: { en: "May be read upside down", zh: "可以倒过来看" },
  },
  new_signs: {
    takes: "switch",
    kinds: ["sticks"],
    label: { en: "Signs may appear or vanish", zh: "符号可以增加或消失" },
  },
  chains: {
    takes: "switch",
    kinds: ["sticks"],
    label: { en: "There may be several =", zh: "可以有多个等号" },
  },
  sticks: {
    takes: "number",
    kinds: ["sticks"],
    label: { en: "Sticks in all", zh: "火柴总根数" },
  },
  largest: {
    takes: "switch",
    kinds: ["sticks", "letters", "skeleton"],
    label: { en: "Make it as large as possible", zh: "求最大值" },
  },
  smallest: {
    takes: "switch",
    kinds: ["sticks", "letters", "skeleton"],
    label: { en: "Make it as small as possible", zh: "求最小值" },
  },
  base: {
    takes: "number",
    kinds: ["letters", "skeleton"],
    label: { en: "Base", zh: "进制" },
  },
  case_sensitive: {
    takes: "switch",
    kinds: ["letters", "skeleton"],
    label: { en: "a and A are different letters", zh: "区分大小写" },
  },
  no_zero_words: {
    takes: "switch",
    kinds: ["letters", "skeleton"],
    label: { en: "A lone letter is not 0", zh: "单个字母不能是 0" },
  },
  digits: {
    takes: "text",
    kinds: ["letters", "skeleton"],
    label: { en: "Only these digits", zh: "只用这些数字" },
  },
  exclude_given: {
    takes: "switch",
    kinds: ["letters", "skeleton"],
    label: { en: "Digits that are shown are not used again", zh: "不再使用题中已有的数字" },
  },
  exclude_letters: {
    takes: "switch",
    kinds: ["letters", "skeleton"],
    label: { en: "Blanks differ from the letters", zh: "空格与字母的数字不同" },
  },
  given: {
    takes: "digits",
    kinds: ["letters", "skeleton"],
    label: { en: "Known letters", zh: "已知字母" },
  },
  blanks: {
    takes: "text",
    kinds: ["letters", "skeleton"],
    label: { en: "These are blanks too", zh: "这些字符也是空格" },
  },
  odd: {
    takes: "text",
    kinds: ["letters", "skeleton"],
    label: { en: "Blanks for odd digits", zh: "代表奇数的字符" },
  },
  even: {
    takes: "text",
    kinds: ["letters", "skeleton"],
    label: { en: "Blanks for even digits", zh: "代表偶数的字符" },
  },
  distinct_blanks: {
    takes: "switch",
    kinds: ["letters", "skeleton"],
    label: { en: "All blanks differ", zh: "空格里的数字互不相同" },
  },
  shared_digits: {
    takes: "switch",
    kinds: ["letters", "skeleton"],
    label: { en: "Letters may share a digit", zh: "不同字母可以是同一个数字" },
  },
  each_digit: {
    takes: "number",
    kinds: ["letters", "skeleton"],
    label: { en: "Times that each digit is used", zh: "每个数字使用的次数" },
  },
  ask: {
    takes: "text",
    kinds: ["letters", "skeleton"],
    label: { en: "Find the value of", zh: "求这个式子的值" },
  },
  join: {
    takes: "switch",
    kinds: ["signs"],
    label: { en: "Numbers may join", zh: "相邻的数字可以连成一个数" },
  },
  brackets: {
    takes: "switch",
    kinds: ["signs"],
    label: { en: "Brackets may be added", zh: "可以添加括号" },
  },
};

export const ORDER_LABELS: Record<keyof OrderOptions, Label> = {
  pattern: { en: "Pattern", zh: "算式格式" },
  from: { en: "From this equation", zh: "由这个等式出题" },
  words: { en: "Words", zh: "词表" },
  theme: { en: "Theme", zh: "主题" },
  addends: { en: "Words added", zh: "加数个数" },
  last: { en: "Last word", zh: "等号后的词" },
  keyword: { en: "Keyword", zh: "关键词" },
  product: { en: "Multiply the words", zh: "改为相乘" },
  letters: { en: "Different letters", zh: "字母个数" },
  length: { en: "Length", zh: "长度" },
  with: { en: "With this word", zh: "指定的加数" },
  repeats: { en: "Words may repeat", zh: "允许单词重复" },
  grid: { en: "Grid", zh: "纵横算式" },
  operation: { en: "Operation", zh: "运算" },
  size: { en: "Size", zh: "位数" },
  n: { en: "How many", zh: "题数" },
  all: { en: "Every puzzle", zh: "全部题目" },
  seed: { en: "Seed", zh: "随机种子" },
  difficulty: { en: "Difficulty", zh: "难度" },
  any_answers: { en: "Several answers are fine", zh: "允许多解" },
  shard: { en: "Part", zh: "分片" },
  varied: { en: "No equation twice", zh: "算式互不相同" },
  split: { en: "Split", zh: "数据划分" },
  unsolvable: { en: "No answer", zh: "无解的题" },
  max_steps: { en: "Most steps", zh: "最多步数" },
};
