// Words that the course's corpus drops, and words that it must keep whole.
const words = (list: string) => new Set(list.trim().split(/\s+/));

export const STOP_WORDS = words(`
  about after again all also and another any are because been before both but can cannot could did does each
  even every for from had has have here how into its just let many may more most much must need never not now
  off once one only other our out own same should since some still such take than that the their them then
  there these they this those though three through too two until use very was way well were what when where
  whether which while who whose why will with would yet you your
  一个 一些 一样 一次 一种 不是 不会 不能 两个 之后 之间 也是 于是 什么 仍然 以及 但是 假如 其中 只是 只有 只要 可以 可能
  各个 因为 因此 如果 它们 它的 就是 就会 已经 我们 所以 所有 才能 所得 时候 每个 没有 然后 现在 的是 而且 自己 还是 这个
  这些 这是 这样 这种 这里 那个 那么 都是 都有 需要 为什么 得到 一下 这就是 称为 叫作
  都不 都能 都很 都会 都要 都可以 也可以 也没有 也不 也就 就得 做的 说的 中的 中有 上有 在原 而不是 而言 并不 每一 每次 哪一 哪个
  哪些 哪里 如何 是否 任何 为了 可是 如此 怎样 或者 此时 由此 之前 之外 之一 一张 一只 一点 看看 先看 再看 只看 只用 出来
`);

/** Terms that `Intl.Segmenter` would cut apart, or that are too short to be kept otherwise. */
export const SUBJECT_WORDS = words(`
  em 簇 秩 方差 协方差 标准差 特征值 特征向量 奇异值 似然 对数似然 先验 后验 隐变量 责任度 下界 收敛 初始化 标准化 中心化 离群点
  阈值 像素 评分 相关系数 高斯 正交 过拟合 拟合 迭代 残差 重构 降维 聚类 最优 最小二乘 内积 点云 对角 加权 权重 导数 马氏距离 词频
`);
