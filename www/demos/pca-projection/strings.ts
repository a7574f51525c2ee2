export const strings = {
  multiply: { en: "Turn $w$ to $Sw$", zh: "把 $w$ 转向 $Sw$" },
  accept: { en: "Read off $\\lambda$", zh: "读出 $\\lambda$" },
  extract: { en: "Use components", zh: "改用主成分" },
  showLoadings: { en: "Show loadings", zh: "显示载荷" },

  measured: {
    en: "**At {{angle}}°** the line keeps {{kept}} and loses {{lost}}. $Sw = ({{a}},\\ {{b}})$ points {{gap}}° away from $w$.",
    zh: "**在 {{angle}}° 处**，直线保留 {{kept}}，损失 {{lost}}。箭头 $Sw = ({{a}},\\ {{b}})$ 偏离 $w$ {{gap}}°。",
  },
  multiplied: {
    en: "**Multiply.** The line turned to where $Sw$ pointed, $w = ({{x}},\\ {{y}})$. What it keeps rose from {{before}} to {{kept}}, and the arrows are {{gap}}° apart.",
    zh: "**相乘。**直线转到了 $Sw$ 所指的方向 $w = ({{x}},\\ {{y}})$。保留量从 {{before}} 升到 {{kept}}，两个箭头相差 {{gap}}°。",
  },
  refined: {
    en: "**Multiply.** The line barely moved, to $w = ({{x}},\\ {{y}})$. It keeps {{kept}}, and the arrows are {{gap}}° apart.",
    zh: "**相乘。**直线几乎没动，现在 $w = ({{x}},\\ {{y}})$，保留 {{kept}}，两个箭头相差 {{gap}}°。",
  },
  converged: {
    en: "**Converged.** $Sw = \\lambda w$, so $w_1 = ({{x}},\\ {{y}})$ is the first component. It keeps $\\lambda_1 = {{kept}}$ and loses $\\lambda_2 = {{lost}}$.",
    zh: "**已收敛。**$Sw = \\lambda w$，所以 $w_1 = ({{x}},\\ {{y}})$ 就是第一主成分。它保留 $\\lambda_1 = {{kept}}$，损失 $\\lambda_2 = {{lost}}$。",
  },
  convergedAtOrigin: {
    en: "**Converged, but not centred.** This is the best line through the origin. The {{kept}} that it keeps is a mean square about the origin, not a variance.",
    zh: "**已收敛，但没有中心化。**这是过原点的最佳直线。它保留的 {{kept}} 是相对于原点的均方值，而不是方差。",
  },
  stuck: {
    en: "**Stuck.** $Sw = \\lambda w$ here too, but this is $w_2$, the worst line: it keeps {{kept}} and loses {{lost}}.",
    zh: "**困住了。**这里同样有 $Sw = \\lambda w$，但它是最差的直线 $w_2$：保留 {{kept}}，损失 {{lost}}。",
  },
  unsettled: {
    en: "**Still turning** after {{steps}} steps. The eigenvalues are so close that every line is about as good.",
    zh: "走了 {{steps}} 步**仍在转动**。两个特征值太接近，哪条直线都差不多。",
  },
  noVariance: {
    en: "**All the points coincide.** There is no variance, so no line is better than another.",
    zh: "**所有点重合。**没有方差，哪条直线都一样。",
  },
  selected: {
    en: "**Selection.** The axes are the two of the {{d}} features with the most variance. They keep {{selected}}, and the rest are ignored.",
    zh: "**特征选择。**两根轴是 {{d}} 个特征中方差最大的两个。它们保留了 {{selected}}，其余特征全被忽略。",
  },
  selectedAny: {
    en: "**Selection.** Standardised features all have the same variance, so any two of the {{d}} will do. These keep {{selected}}, and the rest are ignored.",
    zh: "**特征选择。**标准化后各特征方差相同，从 {{d}} 个中任选两个都一样。这两个保留了 {{selected}}，其余特征全被忽略。",
  },
  extracted: {
    en: "**Extraction.** Each axis now mixes all {{d}} features. Two components keep {{extracted}}, where two features kept {{selected}}.",
    zh: "**特征提取。**现在每根轴都混合了全部 {{d}} 个特征。两个主成分保留 {{extracted}}，而两个原始特征保留 {{selected}}。",
  },
  loaded: {
    en: "**Loadings.** Each arrow shows which way a point moves when that feature grows. The largest loading in $w_1$ is {{loading}}, for {{feature}}.",
    zh: "**载荷。**每个箭头表示该特征增大时点的移动方向。$w_1$ 中最大的载荷是 {{loading}}，属于{{feature}}。",
  },
  dominates: {
    en: "It is nearly all of $w_1$. If the units differ, try Standardise.",
    zh: "它几乎独占了 $w_1$。如果各特征单位不同，请试试“标准化”。",
  },
  onOneLine: {
    en: "**The points lie on a line.** One component keeps all the variance, so the second is arbitrary and every $z_2$ is zero.",
    zh: "**这些点在一条直线上。**一个主成分就保留了全部方差，所以第二个可以任取，每个 $z_2$ 都为零。",
  },
  tied: {
    en: "**Every line is as good.** The eigenvalues are equal, so each direction keeps {{kept}} and loses {{lost}}.",
    zh: "**哪条直线都一样好。**两个特征值相等，每个方向都保留 {{kept}}，损失 {{lost}}。",
  },

  plane: { en: "Points and their projections on a line", zh: "数据点及其在直线上的投影" },
  handle: { en: "The line’s angle", zh: "直线的角度" },
  dot: { en: "The angle, on the curve", zh: "曲线上的角度" },
  regressionKey: { en: "regression, slope {{slope}}", zh: "回归直线，斜率 {{slope}}" },
  varianceKept: { en: "Variance kept", zh: "保留的方差" },
  squareKept: { en: "Mean square kept", zh: "保留的均方值" },
  split: { en: "Kept plus lost equals the total", zh: "保留加损失等于总量" },
  kept: { en: "kept", zh: "保留" },
  lost: { en: "lost", zh: "损失" },
  total: { en: "total", zh: "总量" },
  byAngle: { en: "$w^\\top S w$ at every angle", zh: "各角度上的 $w^\\top S w$" },
  byAngleLabel: { en: "Variance against angle", zh: "方差随角度的变化" },
  hint: { en: "Drag the handle or a point.", zh: "可拖动手柄或数据点。" },

  map: { en: "The data on a plane", zh: "平面上的数据" },
  centered: { en: "{{feature}}, centred", zh: "{{feature}}（已中心化）" },
  score: { en: "score z{{j}}", zh: "得分 z{{j}}" },
  features: { en: "2 features", zh: "两个特征" },
  components: { en: "2 components", zh: "两个主成分" },
  mapHint: {
    en: "Each column makes one axis of the map. Once the arrows show, point at a row to find its own.",
    zh: "每一列构成地图的一根轴。显示箭头后，指向某一行即可找到它的箭头。",
  },
  largestLoadings: {
    en: "Loadings: {{count}} of {{d}} features",
    zh: "载荷：{{d}} 个特征中的 {{count}} 个",
  },
  loadingsLabel: { en: "Loadings of each feature", zh: "各特征的载荷" },
};
