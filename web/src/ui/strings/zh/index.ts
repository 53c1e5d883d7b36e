import type { Strings } from "../en";
import { make } from "./make";
import { play } from "./play";
import { solve } from "./solve";

/** The page's words in simplified Chinese. */
export const zh: Strings = {
  lang: "zh",
  tag: "zh-Hans",
  pageTitle: "truesum：火柴棒算式与数字谜",
  tagline: "火柴棒算式与数字谜，精确求解。",
  footer: "所有计算都在你的浏览器中完成，不会发送任何数据。",
  worksOffline: "现在不联网也能使用本页。",
  licences: "许可证",
  toDark: "深色",
  toLight: "浅色",
  tabs: "功能",
  solve: "求解",
  play: "挑战",
  make: "出题",
  stop: "停止",
  working: "正在计算…",
  stopped: "已停止，计算没有完成。",
  failed: (cause) => `出错了：${cause}`,
  failedAt: (line, column, cause) => `第 ${line} 行第 ${column} 列有误：${cause}`,
  failedIn: (puzzle) => `问题出在第 ${puzzle} 题。`,
  engineFailed: "计算引擎无法启动或已崩溃，请重试。",

  copyLink: "复制链接",
  copied: "链接已复制。",
  notCopied: "没有复制链接。",
  noGame: "还没有可以分享的题目。",
  copyByHand: "浏览器不允许复制，请手动复制链接：",
  badLink: "这个链接已损坏或不完整，无法打开。请重新获取链接，或直接输入题目。",
  laterLink: "这个链接由更新版本的 truesum 生成。请刷新页面，或在生成它的网站上打开。",

  ...solve,
  ...play,
  ...make,
};
