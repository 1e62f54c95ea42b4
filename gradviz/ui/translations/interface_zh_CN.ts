<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>gradviz</name>
    <message>
      <source>{amount} row</source>
      <translation>{amount} 个样本</translation>
    </message>
    <message>
      <source>{amount} rows</source>
      <translation>{amount} 个样本</translation>
    </message>
    <message>
      <source>{name} ({unit})</source>
      <translation>{name}（{unit}）</translation>
    </message>
    <message>
      <source>pixel {number}</source>
      <translation>像素 {number}</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>the highest power of the features</source>
      <translation>特征的最高次幂</translation>
    </message>
    <message>
      <source>Add √x</source>
      <translation>加入 √x</translation>
    </message>
    <message>
      <source>add each feature’s square root</source>
      <translation>加入每个特征的平方根</translation>
    </message>
    <message>
      <source>Gaussian</source>
      <translation>高斯分布</translation>
    </message>
    <message>
      <source>identity</source>
      <translation>恒等</translation>
    </message>
    <message>
      <source>Bernoulli</source>
      <translation>伯努利分布</translation>
    </message>
    <message>
      <source>Poisson</source>
      <translation>泊松分布</translation>
    </message>
    <message>
      <source>log</source>
      <translation>对数</translation>
    </message>
    <message>
      <source>the weight of the penalty on large θ</source>
      <translation>正则化参数，即对较大 θ 的惩罚力度</translation>
    </message>
    <message>
      <source>it solves only a support vector machine</source>
      <translation>只能求解支持向量机</translation>
    </message>
    <message>
      <source>a kernel is solved through its dual</source>
      <translation>核方法要通过对偶问题求解</translation>
    </message>
    <message>
      <source>the hinge has a kink</source>
      <translation>合页损失有折点</translation>
    </message>
    <message>
      <source>Held out</source>
      <translation>验证集</translation>
    </message>
    <message>
      <source>the share of the rows that is held out</source>
      <translation>留作验证集的样本比例</translation>
    </message>
    <message>
      <source>it is read-only, or is not a file</source>
      <translation>它是只读的，或者不是文件</translation>
    </message>
    <message>
      <source>a {x} ft² house sells for {y}</source>
      <translation>{x} 平方英尺的房子售价 {y}</translation>
    </message>
    <message>
      <source>${x} of advertising brings {y} visitors an hour</source>
      <translation>投入 ${x} 广告，每小时带来 {y} 位访客</translation>
    </message>
    <message>
      <source>of real sales in Ames, Iowa</source>
      <translation>来自艾奥瓦州埃姆斯市的真实成交记录</translation>
    </message>
    <message>
      <source>on the line y = x</source>
      <translation>都在直线 y = x 上</translation>
    </message>
    <message>
      <source>from a simulated motorcycle crash</source>
      <translation>来自一次摩托车碰撞模拟</translation>
    </message>
    <message>
      <source>of real handwritten digits</source>
      <translation>来自真实的手写数字</translation>
    </message>
    <message>
      <source>of generated data</source>
      <translation>由程序生成</translation>
    </message>
    <message>
      <source>of real rolls of cloth</source>
      <translation>来自真实的成卷布匹</translation>
    </message>
    <message>
      <source>of real biopsies from Wisconsin</source>
      <translation>来自威斯康星州的真实活检</translation>
    </message>
    <message>
      <source>benign</source>
      <translation>良性</translation>
    </message>
    <message>
      <source>malignant</source>
      <translation>恶性</translation>
    </message>
    <message>
      <source>of real penguins from Antarctica</source>
      <translation>来自南极洲的真实企鹅</translation>
    </message>
    <message>
      <source>Adélie</source>
      <translation>阿德利</translation>
    </message>
    <message>
      <source>Chinstrap</source>
      <translation>帽带</translation>
    </message>
    <message>
      <source>Gentoo</source>
      <translation>巴布亚</translation>
    </message>
    <message>
      <source>a slide’s data are missing</source>
      <translation>某张幻灯片的数据缺失</translation>
    </message>
    <message>
      <source>its open slide is missing</source>
      <translation>其中打开的幻灯片不存在</translation>
    </message>
    <message>
      <source>its bundled data are unknown</source>
      <translation>其中的内置数据未知</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>样本</translation>
    </message>
    <message>
      <source>the rows of generated data</source>
      <translation>生成数据的样本数</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>噪声</translation>
    </message>
    <message>
      <source>the amount of noise in generated data</source>
      <translation>生成数据中噪声的大小</translation>
    </message>
    <message>
      <source>class</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Generated line</source>
      <translation>生成：直线</translation>
    </message>
    <message>
      <source>Generated curve</source>
      <translation>生成：曲线</translation>
    </message>
    <message>
      <source>Generated outliers</source>
      <translation>生成：离群点</translation>
    </message>
    <message>
      <source>Generated fan</source>
      <translation>生成：扇形</translation>
    </message>
    <message>
      <source>Generated unequal ranges</source>
      <translation>生成的范围悬殊数据</translation>
    </message>
    <message>
      <source>Generated twin features</source>
      <translation>生成的孪生特征</translation>
    </message>
    <message>
      <source>Generated wave</source>
      <translation>生成：波浪</translation>
    </message>
    <message>
      <source>Generated visitors</source>
      <translation>生成：访客</translation>
    </message>
    <message>
      <source>advertising</source>
      <translation>广告投入</translation>
    </message>
    <message>
      <source>$100s</source>
      <translation>百美元</translation>
    </message>
    <message>
      <source>visitors an hour</source>
      <translation>每小时访客数</translation>
    </message>
    <message>
      <source>Generated two classes</source>
      <translation>生成：两个类别</translation>
    </message>
    <message>
      <source>Generated island</source>
      <translation>生成：孤岛</translation>
    </message>
    <message>
      <source>Generated street</source>
      <translation>生成：街道</translation>
    </message>
    <message>
      <source>Generated XOR</source>
      <translation>生成：异或</translation>
    </message>
    <message>
      <source>Generated circles</source>
      <translation>生成：同心圆</translation>
    </message>
    <message>
      <source>Generated moons</source>
      <translation>生成：双月</translation>
    </message>
    <message>
      <source>Generated spirals</source>
      <translation>生成：螺旋</translation>
    </message>
    <message>
      <source>Generated blobs</source>
      <translation>生成：团簇</translation>
    </message>
    <message>
      <source>column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>no classes</source>
      <translation>非类别数据</translation>
    </message>
    <message>
      <source>numbers</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>no numbers</source>
      <translation>非数值数据</translation>
    </message>
    <message>
      <source>sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>空内容</translation>
    </message>
    <message>
      <source>its version is unknown</source>
      <translation>其版本未知</translation>
    </message>
    <message>
      <source>it is not JSON</source>
      <translation>它不是 JSON</translation>
    </message>
    <message>
      <source>its model is unknown</source>
      <translation>其模型未知</translation>
    </message>
    <message>
      <source>its chosen runner is missing</source>
      <translation>其中选定的选手不存在</translation>
    </message>
    <message>
      <source>its view does not fit its model</source>
      <translation>其视图与模型不符</translation>
    </message>
    <message>
      <source>its data are not as they were saved</source>
      <translation>其数据与保存时不一致</translation>
    </message>
    <message>
      <source>its data are not all numbers</source>
      <translation>其数据不全是数字</translation>
    </message>
    <message>
      <source>its classes are missing</source>
      <translation>其类别缺失</translation>
    </message>
    <message>
      <source>its generator is unknown</source>
      <translation>其生成器未知</translation>
    </message>
    <message>
      <source>its frame does not fit its formula</source>
      <translation>其取景范围与公式不符</translation>
    </message>
    <message>
      <source>its changes are out of order</source>
      <translation>其中的更改顺序错乱</translation>
    </message>
    <message>
      <source>its scaling changes under a kernel</source>
      <translation>它在使用核函数时中途更改了特征缩放</translation>
    </message>
    <message>
      <source>one of its model’s settings is unknown</source>
      <translation>其模型的某项设置未知</translation>
    </message>
    <message>
      <source>one of its optimizers is unknown</source>
      <translation>其中某个优化器未知</translation>
    </message>
    <message>
      <source>needs rows of data</source>
      <translation>需要样本数据</translation>
    </message>
    <message>
      <source>only for the linear family</source>
      <translation>仅适用于线性模型族</translation>
    </message>
    <message>
      <source>the data have over {most} numbers</source>
      <translation>数据超过 {most} 个数</translation>
    </message>
    <message>
      <source>only for descent, Newton and the normal equation</source>
      <translation>仅适用于梯度下降、牛顿法和正规方程</translation>
    </message>
    <message>
      <source>not for Newton on a J that is not convex</source>
      <translation>不适用于非凸 J 上的牛顿法</translation>
    </message>
    <message>
      <source>comma</source>
      <translation>逗号</translation>
    </message>
    <message>
      <source>semicolon</source>
      <translation>分号</translation>
    </message>
    <message>
      <source>tab</source>
      <translation>制表符</translation>
    </message>
    <message>
      <source>space</source>
      <translation>空格</translation>
    </message>
    <message>
      <source>bar</source>
      <translation>竖线</translation>
    </message>
    <message>
      <source>point</source>
      <translation>句点</translation>
    </message>
    <message>
      <source>Houses</source>
      <translation>房价</translation>
    </message>
    <message>
      <source>Three points</source>
      <translation>三个点</translation>
    </message>
    <message>
      <source>Motorcycle</source>
      <translation>摩托车</translation>
    </message>
    <message>
      <source>Cloth</source>
      <translation>布匹</translation>
    </message>
    <message>
      <source>Breast cancer</source>
      <translation>乳腺癌</translation>
    </message>
    <message>
      <source>Penguins</source>
      <translation>企鹅</translation>
    </message>
    <message>
      <source>Digits</source>
      <translation>手写数字</translation>
    </message>
    <message>
      <source>Your points</source>
      <translation>你画的点</translation>
    </message>
    <message>
      <source>Pasted data</source>
      <translation>粘贴的数据</translation>
    </message>
    <message>
      <source>the ravine’s condition number</source>
      <translation>峡谷的条件数</translation>
    </message>
    <message>
      <source>Your formula</source>
      <translation>你的公式</translation>
    </message>
    <message>
      <source>Convex curve</source>
      <translation>凸曲线</translation>
    </message>
    <message>
      <source>One minimum, but no parabola: Newton’s method needs several tangents.</source>
      <translation>只有一个极小值，但不是抛物线：牛顿法要作好几次切线。</translation>
    </message>
    <message>
      <source>Two dips</source>
      <translation>两个低谷</translation>
    </message>
    <message>
      <source>Descent ends in the dip that lies downhill, which need not be the deeper.</source>
      <translation>梯度下降会停在下坡方向的那个低谷，它未必是更深的一个。</translation>
    </message>
    <message>
      <source>Two valleys</source>
      <translation>两座山谷</translation>
    </message>
    <message>
      <source>Starts on either side of the ridge end in different minima.</source>
      <translation>从山脊两侧出发，会到达不同的极小值。</translation>
    </message>
    <message>
      <source>Saddle</source>
      <translation>鞍点</translation>
    </message>
    <message>
      <source>At the centre the slope is zero, yet J falls away on two sides.</source>
      <translation>中心处斜率为零，但 J 仍向两侧下降。</translation>
    </message>
    <message>
      <source>Plateau</source>
      <translation>高原</translation>
    </message>
    <message>
      <source>Far from the well there is almost no slope, so plain descent barely moves.</source>
      <translation>远离深井处几乎没有坡度，普通的梯度下降寸步难行。</translation>
    </message>
    <message>
      <source>Ravine</source>
      <translation>峡谷</translation>
    </message>
    <message>
      <source>The walls curve κ times as much as the floor. They limit α, so the floor is slow.</source>
      <translation>谷壁的曲率是谷底的 κ 倍。谷壁限制了 α，所以沿谷底走得很慢。</translation>
    </message>
    <message>
      <source>The valley is easy to find and slow to follow. It bends round to (1, 1).</source>
      <translation>山谷容易找到，沿着它走却很慢。它一路弯向 (1, 1)。</translation>
    </message>
    <message>
      <source>Four minima, all equally low. The start decides which is found.</source>
      <translation>四个极小值一样低，找到哪一个由起点决定。</translation>
    </message>
    <message>
      <source>Steep corners and long, flat valleys. Only one of them leads to the minimum at (3, 0.5).</source>
      <translation>四角陡峭，山谷又长又平。只有一条通向 (3, 0.5) 处的最小值。</translation>
    </message>
    <message>
      <source>Bumpy bowl</source>
      <translation>凹凸不平的碗</translation>
    </message>
    <message>
      <source>A bowl from afar, but its dents can trap a ball that has no momentum.</source>
      <translation>远看是一只碗，但上面的凹坑会困住没有动量的小球。</translation>
    </message>
    <message>
      <source>Decay</source>
      <translation>衰减</translation>
    </message>
    <message>
      <source>d, where step k takes α / (1 + dk)</source>
      <translation>即 d，第 k 步的学习率为 α / (1 + dk)</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>what shuffling and generated data start from</source>
      <translation>打乱样本和生成数据所用的种子</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>容差</translation>
    </message>
    <message>
      <source>how small is small enough to stop</source>
      <translation>小到什么程度就停止</translation>
    </message>
    <message>
      <source>Squared error</source>
      <translation>平方误差</translation>
    </message>
    <message>
      <source>use squared error in place of log loss</source>
      <translation>用平方误差代替对数损失</translation>
    </message>
    <message>
      <source>Linear regression</source>
      <translation>线性回归</translation>
    </message>
    <message>
      <source>needs numbers as y</source>
      <translation>y 须为数值</translation>
    </message>
    <message>
      <source>Degree, λ</source>
      <translation>次数、λ</translation>
    </message>
    <message>
      <source>Logistic regression</source>
      <translation>逻辑回归</translation>
    </message>
    <message>
      <source>needs classes as y</source>
      <translation>y 须为类别</translation>
    </message>
    <message>
      <source>Poisson regression</source>
      <translation>泊松回归</translation>
    </message>
    <message>
      <source>needs counts as y</source>
      <translation>y 须为计数</translation>
    </message>
    <message>
      <source>how far from the query rows still count</source>
      <translation>带宽，即离查询点多远的样本仍起作用</translation>
    </message>
    <message>
      <source>Locally weighted</source>
      <translation>局部加权回归</translation>
    </message>
    <message>
      <source>Layer 1</source>
      <translation>第 1 层</translation>
    </message>
    <message>
      <source>Layer 2</source>
      <translation>第 2 层</translation>
    </message>
    <message>
      <source>Layer 3</source>
      <translation>第 3 层</translation>
    </message>
    <message>
      <source>Layer 4</source>
      <translation>第 4 层</translation>
    </message>
    <message>
      <source>the units in each hidden layer</source>
      <translation>每个隐藏层的单元数</translation>
    </message>
    <message>
      <source>the hidden units’ activation</source>
      <translation>隐藏单元的激活函数</translation>
    </message>
    <message>
      <source>Linear output</source>
      <translation>线性输出</translation>
    </message>
    <message>
      <source>take y as an amount, even if it looks like classes</source>
      <translation>即使 y 看起来像类别，也当作数值</translation>
    </message>
    <message>
      <source>Plant a bug</source>
      <translation>故意出错</translation>
    </message>
    <message>
      <source>make backpropagation forget g′(z)</source>
      <translation>让反向传播漏掉 g′(z)</translation>
    </message>
    <message>
      <source>Neural network</source>
      <translation>神经网络</translation>
    </message>
    <message>
      <source>Layers, λ</source>
      <translation>隐藏层、λ</translation>
    </message>
    <message>
      <source>the linear family</source>
      <translation>线性模型族</translation>
    </message>
    <message>
      <source>Kernel</source>
      <translation>核函数</translation>
    </message>
    <message>
      <source>how alike two points are</source>
      <translation>衡量两个点有多相似</translation>
    </message>
    <message>
      <source>linear</source>
      <translation>线性核</translation>
    </message>
    <message>
      <source>gaussian</source>
      <translation>高斯核</translation>
    </message>
    <message>
      <source>polynomial</source>
      <translation>多项式核</translation>
    </message>
    <message>
      <source>the price of a row inside its margin</source>
      <translation>样本落入间隔内所付的代价</translation>
    </message>
    <message>
      <source>the Gaussian kernel’s width</source>
      <translation>高斯核的宽度</translation>
    </message>
    <message>
      <source>Support vector machine</source>
      <translation>支持向量机</translation>
    </message>
    <message>
      <source>Kernel, C</source>
      <translation>核函数、C</translation>
    </message>
    <message>
      <source>the share of the mean square that is kept</source>
      <translation>梯度均方值保留的比例</translation>
    </message>
    <message>
      <source>the share of the mean gradient that is kept</source>
      <translation>梯度均值保留的比例</translation>
    </message>
    <message>
      <source>momentum</source>
      <translation>动量</translation>
    </message>
    <message>
      <source>Each θ has its own step size, which shrinks with all the slope that it has ever met.</source>
      <translation>每个 θ 有自己的步长，遇到的梯度累积得越多，步长就越小。</translation>
    </message>
    <message>
      <source>Each θ’s step is divided by its recent slope, so it keeps its pace on steep and level ground.</source>
      <translation>每个 θ 的步长都除以它近期梯度的大小，所以无论陡坡还是平地都能保持速度。</translation>
    </message>
    <message>
      <source>Adam has both momentum and a step size for each θ. Its first step moves every θ by α.</source>
      <translation>Adam 既有动量，又给每个 θ 单独的步长。它的第一步让每个 θ 都移动 α。</translation>
    </message>
    <message>
      <source>m, s: running means of ∇J, ∇J²</source>
      <translation>m、s：∇J、∇J² 的滑动平均</translation>
    </message>
    <message>
      <source>BFGS learns J’s curvature from how the gradient changes, so its steps come to be Newton’s.</source>
      <translation>BFGS 从梯度的变化中学习 J 的曲率，所以步子越来越接近牛顿法。</translation>
    </message>
    <message>
      <source>it takes up to {most} parameters, so use L-BFGS</source>
      <translation>最多支持 {most} 个参数，请改用 L-BFGS</translation>
    </message>
    <message>
      <source>Conjugate gradient</source>
      <translation>共轭梯度法</translation>
    </message>
    <message>
      <source>Each step searches a line for its lowest point, in a direction that does not undo the last one.</source>
      <translation>每一步都沿一条直线搜索最低点，所选的方向不会抵消上一步的成果。</translation>
    </message>
    <message>
      <source>Gradient descent</source>
      <translation>梯度下降</translation>
    </message>
    <message>
      <source>Descending: each step goes down the steepest slope, and is short where that is gentle.</source>
      <translation>正在下降：每一步都沿最陡的方向下坡，坡度越缓，步子越小。</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>记忆步数</translation>
    </message>
    <message>
      <source>the steps that are remembered</source>
      <translation>记住最近的多少步</translation>
    </message>
    <message>
      <source>L-BFGS judges J’s curvature from its last few steps alone, so it needs no matrix.</source>
      <translation>L-BFGS 只凭最近几步估计 J 的曲率，所以不需要矩阵。</translation>
    </message>
    <message>
      <source>Newton’s model</source>
      <translation>牛顿法的二次近似</translation>
    </message>
    <message>
      <source>{method}’s estimate</source>
      <translation>{method} 的估计</translation>
    </message>
    <message>
      <source>One θ after the other</source>
      <translation>逐个更新 θ</translation>
    </message>
    <message>
      <source>The second slope is taken after the first θ has already moved, so the step is not the steepest. It may still arrive, but it is not gradient descent.</source>
      <translation>第一个 θ 已经移动之后才求第二个偏导数，所以这一步不是最陡的方向。它也许仍能到达，但这不是梯度下降。</translation>
    </message>
    <message>
      <source>it needs from 2 to {most} parameters</source>
      <translation>需要 2 到 {most} 个参数</translation>
    </message>
    <message>
      <source>{name} alone</source>
      <translation>只更新 {name}</translation>
    </message>
    <message>
      <source>Here each slope depends on its own θ alone, so the order does no harm. Try it on the houses.</source>
      <translation>这里每个偏导数只取决于各自的 θ，所以先后顺序没有影响。换房价数据试试。</translation>
    </message>
    <message>
      <source>The wrong sign</source>
      <translation>符号写反</translation>
    </message>
    <message>
      <source>The gradient points uphill, so adding it climbs J. No α can mend that: the rule needs a minus.</source>
      <translation>梯度指向上坡，加上它只会让 J 上升。调整 α 无济于事：更新规则里要用减号。</translation>
    </message>
    <message>
      <source>The ½Σ cost</source>
      <translation>½Σ 形式的代价</translation>
    </message>
    <message>
      <source>½Σ(h − y)² is m times J, and so is its gradient. This is the same descent as on J with α × m.</source>
      <translation>½Σ(h − y)² 是 J 的 m 倍，梯度也是。这等同于用 α × m 对 J 做梯度下降。</translation>
    </message>
    <message>
      <source>it needs rows of data</source>
      <translation>需要有样本数据</translation>
    </message>
    <message>
      <source>½Σ(h − y)² is m = {m:,} times J, and so is its gradient. So α = {alpha:.4g} on it is the same descent as α × m = {alpha_m:.4g} on J.</source>
      <translation>½Σ(h − y)² 是 J 的 m = {m:,} 倍，梯度也是。所以对它用 α = {alpha:.4g}，等同于对 J 用 α × m = {alpha_m:.4g}。</translation>
    </message>
    <message>
      <source>the share of the last step that is kept</source>
      <translation>上一步保留的比例</translation>
    </message>
    <message>
      <source>Momentum</source>
      <translation>动量法</translation>
    </message>
    <message>
      <source>Rolling: each step keeps β of the last, so it gathers speed along a valley and can coast uphill.</source>
      <translation>正在滚动：每一步都保留上一步的 β 倍，所以会沿山谷加速，还能靠惯性冲上坡。</translation>
    </message>
    <message>
      <source>Critically damped: β is just enough to speed along the floor without swinging past.</source>
      <translation>临界阻尼：β 恰好能让小球沿谷底加速，又不会冲过头。</translation>
    </message>
    <message>
      <source>Overdamped: the ball creeps along the floor, as it does up to β = {critical:.3g}.</source>
      <translation>过阻尼：小球沿谷底缓缓爬行，β 不超过 {critical:.3g} 时都是如此。</translation>
    </message>
    <message>
      <source>Underdamped: the ball swings past the minimum, as it does from β = {critical:.3g} up.</source>
      <translation>欠阻尼：小球会冲过最低点，β 达到 {critical:.3g} 以上时都是如此。</translation>
    </message>
    <message>
      <source>Rolling, and looking ahead: the slope is taken where momentum is about to carry θ, so it brakes.</source>
      <translation>边滚动边前瞻：在动量即将把 θ 带到的位置求梯度，所以能提前刹车。</translation>
    </message>
    <message>
      <source>Pure, with no safeguards</source>
      <translation>纯牛顿法，不加保护</translation>
    </message>
    <message>
      <source>Newton’s method with no safeguards</source>
      <translation>不加任何保护措施的牛顿法</translation>
    </message>
    <message>
      <source>Newton’s method</source>
      <translation>牛顿法</translation>
    </message>
    <message>
      <source>Each step fits a parabola to J, and jumps to where that is level.</source>
      <translation>每一步都用一条抛物线拟合 J，再跳到它斜率为零的地方。</translation>
    </message>
    <message>
      <source>Newton’s method fits a parabola to J, and this J is one.</source>
      <translation>牛顿法用抛物线拟合 J，而这个 J 本身就是抛物线。</translation>
    </message>
    <message>
      <source>the Hessian of so many weights is too slow</source>
      <translation>权重太多，求海森矩阵太慢</translation>
    </message>
    <message>
      <source>J curves down here, so pure Newton heads for a summit or a saddle.</source>
      <translation>J 在这里向下弯曲，所以纯牛顿法会奔向极大值或鞍点。</translation>
    </message>
    <message>
      <source>J curves down here, so the step uses the Hessian’s absolute eigenvalues.</source>
      <translation>J 在这里向下弯曲，所以这一步改用海森矩阵特征值的绝对值。</translation>
    </message>
    <message>
      <source>once</source>
      <translation>1 次</translation>
    </message>
    <message>
      <source>twice</source>
      <translation>2 次</translation>
    </message>
    <message>
      <source>{halvings} times</source>
      <translation>{halvings} 次</translation>
    </message>
    <message>
      <source>The full step would not lower J, so it is halved {times}.</source>
      <translation>走完整的一步不能降低 J，所以步长减半了 {times}。</translation>
    </message>
    <message>
      <source>Normal equation</source>
      <translation>正规方程</translation>
    </message>
    <message>
      <source>The normal equation solves ∇J = 0, so it needs no α.</source>
      <translation>正规方程直接求解 ∇J = 0，所以不需要 α。</translation>
    </message>
    <message>
      <source>it solves only least squares on data</source>
      <translation>只能求解数据上的最小二乘问题</translation>
    </message>
    <message>
      <source>This θ was set by hand. Play to learn the best one, which sets out afresh from α = 0.</source>
      <translation>这个 θ 是手动设定的。播放即可学习最优的 θ，学习会从 α = 0 重新开始。</translation>
    </message>
    <message>
      <source>Each step takes two rows that are badly placed, and finds the best α for just those two.</source>
      <translation>每一步挑出两个位置不当的样本，只为这两个求最优的 α。</translation>
    </message>
    <message>
      <source>too many rows to take in pairs</source>
      <translation>样本太多，无法逐对处理</translation>
    </message>
    <message>
      <source>  (the first of {count} pairs)</source>
      <translation>  （共 {count} 对，这是第一对）</translation>
    </message>
    <message>
      <source>  so that Σαy stays 0</source>
      <translation>  使 Σαy 保持为 0</translation>
    </message>
    <message>
      <source>Exact solver</source>
      <translation>精确求解器</translation>
    </message>
    <message>
      <source>Each step solves exactly for all the α, or under a kernel, for a hundred or more at once.</source>
      <translation>每一步都精确求解全部 α；使用核函数时，则一次求解一百个以上。</translation>
    </message>
    <message>
      <source>maximise {dual}</source>
      <translation>最大化 {dual}</translation>
    </message>
    <message>
      <source>with 0 ≤ αᵢ ≤ C and Σ αᵢyᵢ = 0</source>
      <translation>满足 0 ≤ αᵢ ≤ C 且 Σ αᵢyᵢ = 0</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>批量大小</translation>
    </message>
    <message>
      <source>the rows in each step</source>
      <translation>每一步使用的样本数</translation>
    </message>
    <message>
      <source>Stochastic descent</source>
      <translation>随机梯度下降</translation>
    </message>
    <message>
      <source>Each step looks at only a few rows, so it is cheap, and goes downhill only on average.</source>
      <translation>每一步只看少数几个样本，所以计算量小，但只在平均意义上是下坡的。</translation>
    </message>
    <message>
      <source>J(batch)</source>
      <translation>J(小批量)</translation>
    </message>
    <message>
      <source>−α∇J of all rows</source>
      <translation>全部样本的 −α∇J</translation>
    </message>
    <message>
      <source>how far each θⱼ is nudged either way</source>
      <translation>每个 θⱼ 向两侧扰动的幅度</translation>
    </message>
    <message>
      <source>Learning rate α</source>
      <translation>学习率 α</translation>
    </message>
    <message>
      <source>suggested {suggested}</source>
      <translation>建议 {suggested}</translation>
    </message>
    <message>
      <source>stable below {limit}</source>
      <translation>小于 {limit} 时稳定</translation>
    </message>
    <message>
      <source>stable below about {limit}</source>
      <translation>约小于 {limit} 时稳定</translation>
    </message>
    <message>
      <source>fastest: just below it</source>
      <translation>最快：略低于上限</translation>
    </message>
    <message>
      <source>fastest {best}</source>
      <translation>最快 {best}</translation>
    </message>
    <message>
      <source>Learning rate α, typed</source>
      <translation>输入学习率 α</translation>
    </message>
    <message>
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Let gradviz choose an α that suits the bowl</source>
      <translation>让 gradviz 选择适合这个代价曲面的 α</translation>
    </message>
    <message>
      <source>Step k takes α / (1 + {decay}k).</source>
      <translation>第 k 步的学习率为 α / (1 + {decay}k)。</translation>
    </message>
    <message>
      <source>{text} ({reason})</source>
      <translation>{text}（{reason}）</translation>
    </message>
    <message>
      <source>{rule} does not suit this cost: {reason}.</source>
      <translation>{rule}不适用于这个代价函数：{reason}。</translation>
    </message>
    <message>
      <source>x column</source>
      <translation>x 所在的列</translation>
    </message>
    <message>
      <source>Add or drop a feature</source>
      <translation>添加或去掉特征</translation>
    </message>
    <message>
      <source>{amount} features</source>
      <translation>{amount} 个特征</translation>
    </message>
    <message>
      <source>All of them</source>
      <translation>全部特征</translation>
    </message>
    <message>
      <source>Drop {name}</source>
      <translation>去掉 {name}</translation>
    </message>
    <message>
      <source>Add {name}</source>
      <translation>添加 {name}</translation>
    </message>
    <message>
      <source>Formula for J</source>
      <translation>J 的公式</translation>
    </message>
    <message>
      <source>Type a formula in x and y, or in x alone, then press Enter</source>
      <translation>输入关于 x 和 y（或只含 x）的公式，然后按回车键</translation>
    </message>
    <message>
      <source>Add a landmark</source>
      <translation>添加标记点</translation>
    </message>
    <message>
      <source>Place a landmark at the query, to be dragged from there</source>
      <translation>在查询点处放一个标记点，之后可以拖动</translation>
    </message>
    <message>
      <source>Learn θ</source>
      <translation>学习 θ</translation>
    </message>
    <message>
      <source>Run from the θ that is set to the best one</source>
      <translation>从当前设定的 θ 出发，求最优的 θ</translation>
    </message>
    <message>
      <source>the weight of landmark {j}</source>
      <translation>标记点 {j} 的权重</translation>
    </message>
    <message>
      <source>z far from every landmark</source>
      <translation>远离所有标记点处的 z</translation>
    </message>
    <message>
      <source>Take landmark l{index} away</source>
      <translation>移除标记点 l{index}</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>More methods</source>
      <translation>更多方法</translation>
    </message>
    <message>
      <source>More methods…</source>
      <translation>更多方法…</translation>
    </message>
    <message>
      <source>Race against</source>
      <translation>竞速对手</translation>
    </message>
    <message>
      <source>Race against…</source>
      <translation>选择竞速对手…</translation>
    </message>
    <message>
      <source>Subgradient descent</source>
      <translation>次梯度下降</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Model settings</source>
      <translation>模型设置</translation>
    </message>
    <message>
      <source>The model’s settings, and rows to judge it by</source>
      <translation>模型的设置，以及用来评估它的验证集</translation>
    </message>
    <message>
      <source>Intercept θ₀</source>
      <translation>截距 θ₀</translation>
    </message>
    <message>
      <source>Whether h(x) has a constant term</source>
      <translation>h(x) 是否含常数项</translation>
    </message>
    <message>
      <source>Swap classes</source>
      <translation>交换类别</translation>
    </message>
    <message>
      <source>Make the other class the positive one</source>
      <translation>把另一个类别当作正类</translation>
    </message>
    <message>
      <source>Hold out the rows of another table, with the same columns</source>
      <translation>用另一张列相同的表作验证集</translation>
    </message>
    <message>
      <source>{summary}, held out…</source>
      <translation>{summary}、验证集…</translation>
    </message>
    <message>
      <source>Drop the {rows}</source>
      <translation>去掉 {rows}</translation>
    </message>
    <message>
      <source>{amount} held-out row</source>
      <translation>{amount} 个验证样本</translation>
    </message>
    <message>
      <source>{amount} held-out rows</source>
      <translation>{amount} 个验证样本</translation>
    </message>
    <message>
      <source>Hold out a second file…</source>
      <translation>用另一个文件作验证集…</translation>
    </message>
    <message>
      <source>Click with the pencil to add points, or paste some from a spreadsheet.</source>
      <translation>用铅笔点击来添加数据点，或者从电子表格粘贴。</translation>
    </message>
    <message>
      <source>The pictures show the exact solution, while the steps that lead to it are worked out.</source>
      <translation>图中显示的是精确解，通向它的各步仍在计算。</translation>
    </message>
    <message>
      <source>How the run is going</source>
      <translation>运行情况</translation>
    </message>
    <message>
      <source>Runner {number}.</source>
      <translation>{number} 号选手。</translation>
    </message>
    <message>
      <source>Step {step:,}.</source>
      <translation>第 {step:,} 步。</translation>
    </message>
    <message>
      <source>The slice’s first axis</source>
      <translation>切片的第一个轴</translation>
    </message>
    <message>
      <source>The slice’s second axis</source>
      <translation>切片的第二个轴</translation>
    </message>
    <message>
      <source>The rest of θ</source>
      <translation>其余的 θ</translation>
    </message>
    <message>
      <source>At optimum</source>
      <translation>取最优值</translation>
    </message>
    <message>
      <source>At this step</source>
      <translation>取当前步</translation>
    </message>
    <message>
      <source>Where the rest of θ is held</source>
      <translation>其余的 θ 固定在何处</translation>
    </message>
    <message>
      <source>The path’s main directions</source>
      <translation>路径的主方向</translation>
    </message>
    <message>
      <source>At the end</source>
      <translation>取终点</translation>
    </message>
    <message>
      <source>Step limit</source>
      <translation>步数上限</translation>
    </message>
    <message>
      <source>the most steps to take</source>
      <translation>最多迭代多少步</translation>
    </message>
    <message>
      <source>Stop at the minimum</source>
      <translation>到达最小值时停止</translation>
    </message>
    <message>
      <source>Stop when J barely falls</source>
      <translation>J 几乎不再下降时停止</translation>
    </message>
    <message>
      <source>Stop when ∇J is small</source>
      <translation>∇J 很小时停止</translation>
    </message>
    <message>
      <source>Stop when a step is small</source>
      <translation>步长很小时停止</translation>
    </message>
    <message>
      <source>Steps, decay and stopping…</source>
      <translation>步数、衰减与停止…</translation>
    </message>
    <message>
      <source>α decay, the stopping rule and the step limit</source>
      <translation>α 的衰减、停止条件和步数上限</translation>
    </message>
    <message>
      <source>Stopping rule</source>
      <translation>停止条件</translation>
    </message>
    <message>
      <source>None</source>
      <translation>不缩放</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>标准化</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>极差</translation>
    </message>
    <message>
      <source>Feature scaling</source>
      <translation>特征缩放</translation>
    </message>
    <message>
      <source>First weights</source>
      <translation>初始权重</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>All zeros</source>
      <translation>全为零</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>查询点</translation>
    </message>
    <message>
      <source>Starting</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>Back to the slide</source>
      <translation>返回幻灯片</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>Slice through θ</source>
      <translation>θ 空间的切面</translation>
    </message>
    <message>
      <source>Predict at</source>
      <translation>预测位置</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>More controls…</source>
      <translation>更多控件…</translation>
    </message>
    <message>
      <source>Other columns, races, the start and the step limit</source>
      <translation>其他列、比赛、起点和步数上限</translation>
    </message>
    <message>
      <source>Landscape</source>
      <translation>地形</translation>
    </message>
    <message>
      <source>Method of runner {runner}</source>
      <translation>{runner} 号选手的方法</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>打开文件…</translation>
    </message>
    <message>
      <source>Draw your own points</source>
      <translation>自己画数据点</translation>
    </message>
    <message>
      <source>Type a formula…</source>
      <translation>输入公式…</translation>
    </message>
    <message>
      <source>Paint your own classes</source>
      <translation>自己涂画类别</translation>
    </message>
    <message>
      <source>Use x and y, or x alone, with ^, sin, exp, log, abs and pi. Enter draws it.</source>
      <translation>使用 x 和 y（或只用 x），以及 ^、sin、exp、log、abs 和 pi。按回车键绘制。</translation>
    </message>
    <message>
      <source>y column</source>
      <translation>y 所在的列</translation>
    </message>
    <message>
      <source>{rows} {about}.</source>
      <translation>{rows}，{about}。</translation>
    </message>
    <message>
      <source>{rows}.</source>
      <translation>{rows}。</translation>
    </message>
    <message>
      <source>Opened with standard scaling, and a model that suits y.</source>
      <translation>已做标准化，并选用了适合 y 的模型。</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Reset (R)</source>
      <translation>重置（R）</translation>
    </message>
    <message>
      <source>Step back (←)</source>
      <translation>后退一步（←）</translation>
    </message>
    <message>
      <source>Play or pause (Space)</source>
      <translation>播放或暂停（空格）</translation>
    </message>
    <message>
      <source>Step (→)</source>
      <translation>前进一步（→）</translation>
    </message>
    <message>
      <source>Go to the end (End)</source>
      <translation>跳到结尾（End）</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>当前步</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Speed ([ and ])</source>
      <translation>速度（[ 和 ]）</translation>
    </message>
    <message>
      <source>step {step:,} of {last:,}</source>
      <translation>第 {step:,} / {last:,} 步</translation>
    </message>
    <message>
      <source>step {step:,}</source>
      <translation>第 {step:,} 步</translation>
    </message>
    <message>
      <source>{label}, typed</source>
      <translation>输入{label}</translation>
    </message>
    <message>
      <source>{name}, first</source>
      <translation>{name}，第一个数</translation>
    </message>
    <message>
      <source>{name}, second</source>
      <translation>{name}，第二个数</translation>
    </message>
    <message>
      <source>{name}, as a list</source>
      <translation>{name}，以列表输入</translation>
    </message>
    <message>
      <source>Update rule</source>
      <translation>更新规则</translation>
    </message>
    <message>
      <source>(scaled)</source>
      <translation>（缩放后）</translation>
    </message>
    <message>
      <source>({named} of {count:,})</source>
      <translation>（{count:,} 个中的 {named}）</translation>
    </message>
    <message>
      <source>(step {step:,})</source>
      <translation>（第 {step:,} 步）</translation>
    </message>
    <message>
      <source>as edited</source>
      <translation>已经过编辑</translation>
    </message>
    <message>
      <source>needs the cost surface</source>
      <translation>需要代价曲面</translation>
    </message>
    <message>
      <source>needs two parameters</source>
      <translation>需要两个参数</translation>
    </message>
    <message>
      <source>needs a support vector machine</source>
      <translation>需要支持向量机</translation>
    </message>
    <message>
      <source>is not for the hinge</source>
      <translation>不适用于合页损失</translation>
    </message>
    <message>
      <source>needs two features</source>
      <translation>需要两个特征</translation>
    </message>
    <message>
      <source>needs a quadratic J</source>
      <translation>需要二次的 J</translation>
    </message>
    <message>
      <source>a formula has no points</source>
      <translation>公式没有数据点</translation>
    </message>
    <message>
      <source>needs stochastic descent</source>
      <translation>需要随机梯度下降</translation>
    </message>
    <message>
      <source>too many rows</source>
      <translation>样本太多</translation>
    </message>
    <message>
      <source>needs a single output</source>
      <translation>需要单个输出</translation>
    </message>
    <message>
      <source>is in the network’s pane</source>
      <translation>在网络窗格中</translation>
    </message>
    <message>
      <source>needs classes</source>
      <translation>需要类别</translation>
    </message>
    <message>
      <source>is for regression</source>
      <translation>用于回归</translation>
    </message>
    <message>
      <source>needs one feature</source>
      <translation>需要一个特征</translation>
    </message>
    <message>
      <source>add rows in the table</source>
      <translation>请在表格中添加样本</translation>
    </message>
    <message>
      <source>needs three parameters</source>
      <translation>需要三个参数</translation>
    </message>
    <message>
      <source>&amp;Compass of slopes</source>
      <translation>坡度罗盘(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Inside the step</source>
      <translation>一步的内部(&amp;I)</translation>
    </message>
    <message>
      <source>Contours of the &amp;rows in use</source>
      <translation>所用样本的等高线(&amp;R)</translation>
    </message>
    <message>
      <source>Cost by &amp;direction</source>
      <translation>各方向上的代价(&amp;D)</translation>
    </message>
    <message>
      <source>Lines of equal J</source>
      <translation>J 相等的直线</translation>
    </message>
    <message>
      <source>This step by &amp;hand</source>
      <translation>手算这一步(&amp;H)</translation>
    </message>
    <message>
      <source>α &amp;sweep</source>
      <translation>α 扫描(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Basin map</source>
      <translation>吸引域图(&amp;B)</translation>
    </message>
    <message>
      <source>Let the slice &amp;follow the step</source>
      <translation>让切面跟随当前步(&amp;F)</translation>
    </message>
    <message>
      <source>Training and &amp;validation error</source>
      <translation>训练误差与验证误差(&amp;V)</translation>
    </message>
    <message>
      <source>R² and R&amp;MSE</source>
      <translation>R² 与 RMSE(&amp;M)</translation>
    </message>
    <message>
      <source>The distribution of &amp;y</source>
      <translation>y 的分布(&amp;Y)</translation>
    </message>
    <message>
      <source>The cost of each ro&amp;w</source>
      <translation>每个样本的代价(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Time against features</source>
      <translation>用时随特征数的变化(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Gradient check</source>
      <translation>梯度检验(&amp;G)</translation>
    </message>
    <message>
      <source>C × σ map of held-out error</source>
      <translation>验证误差的 C × σ 图</translation>
    </message>
    <message>
      <source>Place &amp;landmarks</source>
      <translation>放置标记点(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Table of the data</source>
      <translation>数据表(&amp;T)</translation>
    </message>
    <message>
      <source>P&amp;encil, to add points</source>
      <translation>铅笔，用于添加点(&amp;E)</translation>
    </message>
    <message>
      <source>A picture of the step on screen, for slides and the web.</source>
      <translation>屏幕上这一步的图片，适用于幻灯片和网页。</translation>
    </message>
    <message>
      <source>Lines and text that stay sharp at any size, and can be edited.</source>
      <translation>线条和文字在任何尺寸下都清晰，而且可以编辑。</translation>
    </message>
    <message>
      <source>Lines and text that stay sharp at any size, for print and LaTeX.</source>
      <translation>线条和文字在任何尺寸下都清晰，适用于印刷和 LaTeX。</translation>
    </message>
    <message>
      <source>A film that loops, and plays anywhere.</source>
      <translation>循环播放的动画，在哪里都能播放。</translation>
    </message>
    <message>
      <source>A film in full colour, for slides and video.</source>
      <translation>全彩动画，适用于幻灯片和视频。</translation>
    </message>
    <message>
      <source>Export a picture or a film</source>
      <translation>导出图片或动画</translation>
    </message>
    <message>
      <source>What to export</source>
      <translation>导出的内容</translation>
    </message>
    <message>
      <source>All panes</source>
      <translation>所有窗格</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Motion</source>
      <translation>动作</translation>
    </message>
    <message>
      <source>The run</source>
      <translation>运行过程</translation>
    </message>
    <message>
      <source>Turning</source>
      <translation>旋转</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>宽度</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>高度</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>时长</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>seconds</source>
      <translation>秒</translation>
    </message>
    <message>
      <source>What</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>尺寸</translation>
    </message>
    <message>
      <source>pixels</source>
      <translation>像素</translation>
    </message>
    <message>
      <source>Only a pane in three dimensions can turn.</source>
      <translation>只有三维窗格可以旋转。</translation>
    </message>
    <message>
      <source>Writing {name}</source>
      <translation>正在写入 {name}</translation>
    </message>
    <message>
      <source>Exported {name}</source>
      <translation>已导出 {name}</translation>
    </message>
    <message>
      <source>Drawing the picture</source>
      <translation>正在绘制图片</translation>
    </message>
    <message>
      <source>No script: {reason}</source>
      <translation>无法生成脚本：{reason}</translation>
    </message>
    <message>
      <source>Finishing the run</source>
      <translation>正在完成运行</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Copied the picture</source>
      <translation>已复制图片</translation>
    </message>
    <message>
      <source>Copied a numpy script of this run</source>
      <translation>已复制这次运行的 numpy 脚本</translation>
    </message>
    <message>
      <source>Not exported</source>
      <translation>未导出</translation>
    </message>
    <message>
      <source>Export a &amp;picture or a film…</source>
      <translation>导出图片或动画(&amp;P)…</translation>
    </message>
    <message>
      <source>&amp;Copy the picture</source>
      <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
      <source>Copy as nump&amp;y</source>
      <translation>复制为 numpy 脚本(&amp;Y)</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
      <source>No files yet</source>
      <translation>还没有文件</translation>
    </message>
    <message>
      <source>&amp;New blank sheet</source>
      <translation>新建空白表(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>Columns and &amp;format…</source>
      <translation>列与格式(&amp;F)…</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>保存(&amp;S)</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>Export the &amp;data…</source>
      <translation>导出数据(&amp;D)…</translation>
    </message>
    <message>
      <source>&amp;Export the run…</source>
      <translation>导出运行记录(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>nothing to undo</source>
      <translation>没有可撤销的操作</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>重做(&amp;R)</translation>
    </message>
    <message>
      <source>nothing to redo</source>
      <translation>没有可重做的操作</translation>
    </message>
    <message>
      <source>&amp;Paste a table</source>
      <translation>粘贴表格(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Delete the point</source>
      <translation>删除该点(&amp;D)</translation>
    </message>
    <message>
      <source>needs a table as it was read</source>
      <translation>需要刚读入的表格</translation>
    </message>
    <message>
      <source>click one first</source>
      <translation>请先点击一个点</translation>
    </message>
    <message>
      <source>play or pause</source>
      <translation>播放或暂停</translation>
    </message>
    <message>
      <source>step, and step back</source>
      <translation>前进一步、后退一步</translation>
    </message>
    <message>
      <source>scrub forward and back</source>
      <translation>快进、快退</translation>
    </message>
    <message>
      <source>reset, and go to the end</source>
      <translation>重置、跳到结尾</translation>
    </message>
    <message>
      <source>faster and slower</source>
      <translation>加快、减慢</translation>
    </message>
    <message>
      <source>play a slide or go on, and go back</source>
      <translation>播放幻灯片或继续、返回上一张</translation>
    </message>
    <message>
      <source>the lessons, reset the slide, and all the controls</source>
      <translation>课程、重置幻灯片、全部控件</translation>
    </message>
    <message>
      <source>present, blank the screen, and the spotlight</source>
      <translation>演示、黑屏、聚光灯</translation>
    </message>
    <message>
      <source>while presenting: the size of type, and of strokes</source>
      <translation>演示时：文字大小、线条粗细</translation>
    </message>
    <message>
      <source>race every method, choose the next runner, and take it out</source>
      <translation>让所有方法竞速、选择下一位选手、让它退出</translation>
    </message>
    <message>
      <source>the compass, inside the step, the rows in use, and the cost by direction</source>
      <translation>罗盘、一步的内部、所用样本、各方向上的代价</translation>
    </message>
    <message>
      <source>this step by hand, the α sweep, and the basin map</source>
      <translation>手算这一步、α 扫描、吸引域图</translation>
    </message>
    <message>
      <source>validation error, R² and RMSE, time against features, and the gradient check</source>
      <translation>验证误差、R² 与 RMSE、用时随特征数的变化、梯度检验</translation>
    </message>
    <message>
      <source>the distribution of y, the cost of each row, and a slice that follows</source>
      <translation>y 的分布、每个样本的代价、跟随的切面</translation>
    </message>
    <message>
      <source>the C × σ map, and landmarks</source>
      <translation>C × σ 图、标记点</translation>
    </message>
    <message>
      <source>enlarge a pane, and restore it</source>
      <translation>放大窗格、还原</translation>
    </message>
    <message>
      <source>clear the last run, the dark theme, and the projector’s</source>
      <translation>清除上一次运行、深色主题、投影仪主题</translation>
    </message>
    <message>
      <source>a blank sheet, open, save, and add a slide</source>
      <translation>空白表、打开、保存、添加幻灯片</translation>
    </message>
    <message>
      <source>undo, redo, and paste a table</source>
      <translation>撤销、重做、粘贴表格</translation>
    </message>
    <message>
      <source>the pencil, the table of the data, and delete a point</source>
      <translation>铅笔、数据表、删除一个点</translation>
    </message>
    <message>
      <source>go to the next control or pane, and change that control</source>
      <translation>转到下一个控件或窗格、调整该控件</translation>
    </message>
    <message>
      <source>in a pane: move the probe, the start or α, turn the bowl, or go through rows</source>
      <translation>在窗格中：移动查询点、起点或 α，旋转曲面，或逐个查看样本</translation>
    </message>
    <message>
      <source>in a pane: zoom, pan and reframe</source>
      <translation>在窗格中：缩放、平移、重新取景</translation>
    </message>
    <message>
      <source>Watch a model learn. Free software under the MIT License.</source>
      <translation>观看模型如何学习。依据 MIT 许可证发布的自由软件。</translation>
    </message>
    <message>
      <source>Data: houses from Dean De Cock (2011); the crash test from B. W. Silverman (1985); cloth from A. F. Bissell (1972); breast cancer from Wolberg, Mangasarian and Street (1993), under CC BY 4.0; digits from Alpaydin and Kaynak (1998), under the same; and penguins from Kristen Gorman and Palmer Station LTER.</source>
      <translation>数据：房屋来自 Dean De Cock (2011)；碰撞试验来自 B. W. Silverman (1985)；布匹来自 A. F. Bissell (1972)；乳腺癌来自 Wolberg、Mangasarian 和 Street (1993)，采用 CC BY 4.0；数字来自 Alpaydin 和 Kaynak (1998)，许可相同；企鹅来自 Kristen Gorman 和 Palmer Station LTER。</translation>
    </message>
    <message>
      <source>Uses Qt and Qt for Python, © The Qt Company Ltd. and others, under the GNU LGPL version 3. Also uses pyqtgraph, numpy, scipy, contourpy, chardet, calamine, msgspec, Pillow, platformdirs, threadpoolctl, ziamath, and the Inter, STIX and Noto typefaces. The downloaded app has every licence in its file NOTICES.txt.</source>
      <translation>使用 Qt 和 Qt for Python，© The Qt Company Ltd. 等，采用 GNU LGPL 第 3 版。还使用 pyqtgraph、numpy、scipy、contourpy、chardet、calamine、msgspec、Pillow、platformdirs、threadpoolctl、ziamath，以及 Inter、STIX 和 Noto 字体。下载版应用的 NOTICES.txt 文件载有全部许可证。</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>About gradviz</source>
      <translation>关于 gradviz</translation>
    </message>
    <message>
      <source>Shortcut</source>
      <translation>快捷方式</translation>
    </message>
    <message>
      <source>gradviz is now in your menu of applications.</source>
      <translation>gradviz 已加入你的应用程序菜单。</translation>
    </message>
    <message>
      <source>Save the scene</source>
      <translation>保存场景</translation>
    </message>
    <message>
      <source>gradviz scenes</source>
      <translation>gradviz 场景</translation>
    </message>
    <message>
      <source>Export the data</source>
      <translation>导出数据</translation>
    </message>
    <message>
      <source>Export the run</source>
      <translation>导出运行记录</translation>
    </message>
    <message>
      <source>Save your changes to “{name}”?</source>
      <translation>要保存对“{name}”的更改吗？</translation>
    </message>
    <message>
      <source>Unsaved work</source>
      <translation>未保存的工作</translation>
    </message>
    <message>
      <source>&amp;Don’t save</source>
      <translation>不保存(&amp;D)</translation>
    </message>
    <message>
      <source>Not saved</source>
      <translation>未保存</translation>
    </message>
    <message>
      <source>“{name}” already exists. Choose it by its whole name to replace it.</source>
      <translation>“{name}”已存在。要替换它，请用完整的文件名选择它。</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>已保存 {name}</translation>
    </message>
    <message>
      <source>Slide</source>
      <translation>幻灯片</translation>
    </message>
    <message>
      <source>Challenge</source>
      <translation>挑战</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>猜一猜</translation>
    </message>
    <message>
      <source>Done!</source>
      <translation>完成！</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Answer, before the change</source>
      <translation>答案（改动之前）</translation>
    </message>
    <message>
      <source>The scene has been changed, so the answer no longer fits it. Reset the slide to see it.</source>
      <translation>场景已被改动，答案不再适用。重置幻灯片即可看到答案。</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>正文</translation>
    </message>
    <message>
      <source>{J}, {alpha}, {step} and {theta(1)} are read off the run</source>
      <translation>{J}、{alpha}、{step} 和 {theta(1)} 会从运行中读出</translation>
    </message>
    <message>
      <source>Mathematics</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>LaTeX, a formula to a line</source>
      <translation>LaTeX，每行一个公式</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>A row to a line, with | between cells</source>
      <translation>每行一条，单元格之间用 | 分隔</translation>
    </message>
    <message>
      <source>Diagram</source>
      <translation>流程图</translation>
    </message>
    <message>
      <source>A box to a line</source>
      <translation>每行一个方框</translation>
    </message>
    <message>
      <source>True when</source>
      <translation>成立条件</translation>
    </message>
    <message>
      <source>Such as step &lt; 20, one to a line</source>
      <translation>例如 step &lt; 20，每行一条</translation>
    </message>
    <message>
      <source>Edit the slides</source>
      <translation>编辑幻灯片</translation>
    </message>
    <message>
      <source>The deck’s title</source>
      <translation>这套幻灯片的标题</translation>
    </message>
    <message>
      <source>Slides</source>
      <translation>幻灯片列表</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Move it earlier</source>
      <translation>移到前面</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move it later</source>
      <translation>移到后面</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Undo brings it back</source>
      <translation>撤销即可恢复</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>The clicker plays it before going on</source>
      <translation>翻页器先播放它，再翻页</translation>
    </message>
    <message>
      <source>Panes</source>
      <translation>窗格</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>控件</translation>
    </message>
    <message>
      <source>“{text}” cannot be typeset.</source>
      <translation>“{text}”无法排版。</translation>
    </message>
    <message>
      <source>“{text}” does not compare a reading with something.</source>
      <translation>“{text}”不是读数与某个值的比较。</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>{about} {count} slides.</source>
      <translation>{about}共 {count} 张幻灯片。</translation>
    </message>
    <message>
      <source>&amp;Gallery of lessons…</source>
      <translation>课程一览(&amp;G)…</translation>
    </message>
    <message>
      <source>Go &amp;on</source>
      <translation>继续(&amp;O)</translation>
    </message>
    <message>
      <source>S&amp;kip to the next slide</source>
      <translation>跳到下一张幻灯片(&amp;K)</translation>
    </message>
    <message>
      <source>The slide &amp;before</source>
      <translation>上一张幻灯片(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;Reset the slide</source>
      <translation>重置幻灯片(&amp;R)</translation>
    </message>
    <message>
      <source>All the &amp;controls, and back</source>
      <translation>全部控件／返回(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Add this scene as a slide…</source>
      <translation>把这个场景添加为幻灯片(&amp;A)…</translation>
    </message>
    <message>
      <source>&amp;Update the slide from the screen</source>
      <translation>用屏幕上的场景更新幻灯片(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Edit the slides…</source>
      <translation>编辑幻灯片(&amp;E)…</translation>
    </message>
    <message>
      <source>C&amp;lose the slides</source>
      <translation>关闭幻灯片(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Present</source>
      <translation>演示(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Spotlight</source>
      <translation>聚光灯(&amp;S)</translation>
    </message>
    <message>
      <source>Larger type</source>
      <translation>增大文字</translation>
    </message>
    <message>
      <source>Smaller type</source>
      <translation>减小文字</translation>
    </message>
    <message>
      <source>Thicker strokes</source>
      <translation>加粗线条</translation>
    </message>
    <message>
      <source>Thinner strokes</source>
      <translation>减细线条</translation>
    </message>
    <message>
      <source>no slides are open</source>
      <translation>没有打开幻灯片</translation>
    </message>
    <message>
      <source>while presenting</source>
      <translation>仅在演示时</translation>
    </message>
    <message>
      <source>Present &amp;on</source>
      <translation>演示所用的显示器(&amp;O)</translation>
    </message>
    <message>
      <source>no slide is open</source>
      <translation>当前不在幻灯片上</translation>
    </message>
    <message>
      <source>Landmarks</source>
      <translation>标记点</translation>
    </message>
    <message>
      <source>where the run starts</source>
      <translation>运行的起点</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一张</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>下一课</translation>
    </message>
    <message>
      <source>New slide</source>
      <translation>新幻灯片</translation>
    </message>
    <message>
      <source>My slides</source>
      <translation>我的幻灯片</translation>
    </message>
    <message>
      <source>Where this slide is</source>
      <translation>这张幻灯片的位置</translation>
    </message>
    <message>
      <source>The slide before (Page Up)</source>
      <translation>上一张幻灯片（PgUp）</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Put the slide back as it was (Shift+R)</source>
      <translation>把幻灯片恢复原样（Shift+R）</translation>
    </message>
    <message>
      <source>All controls</source>
      <translation>全部控件</translation>
    </message>
    <message>
      <source>Play with everything, and then come back (F6)</source>
      <translation>自由使用所有功能，然后再回来（F6）</translation>
    </message>
    <message>
      <source>Page Down, or a clicker</source>
      <translation>PgDn 键或翻页器</translation>
    </message>
    <message>
      <source>All that suit</source>
      <translation>所有适用的方法</translation>
    </message>
    <message>
      <source>The same, with other settings</source>
      <translation>同一方法，不同设置</translation>
    </message>
    <message>
      <source>The same, from other random weights</source>
      <translation>同一方法，不同的随机权重</translation>
    </message>
    <message>
      <source>Choose the next runner</source>
      <translation>选择下一位选手</translation>
    </message>
    <message>
      <source>Take this runner out</source>
      <translation>移除这位选手</translation>
    </message>
    <message>
      <source>End the race</source>
      <translation>结束竞速</translation>
    </message>
    <message>
      <source>Mistake: {title}</source>
      <translation>常见错误：{title}</translation>
    </message>
    <message>
      <source>the race is full</source>
      <translation>选手已满</translation>
    </message>
    <message>
      <source>needs a network</source>
      <translation>需要神经网络</translation>
    </message>
    <message>
      <source>no race is on</source>
      <translation>没有进行中的竞速</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>语言(&amp;L)</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>出错了</translation>
    </message>
    <message>
      <source>You can close this and carry on.</source>
      <translation>可以关闭此窗口继续使用。</translation>
    </message>
    <message>
      <source>It could not start.</source>
      <translation>程序无法启动。</translation>
    </message>
    <message>
      <source>gradviz met an error that it did not expect.</source>
      <translation>gradviz 遇到了意外的错误。</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详细信息</translation>
    </message>
    <message>
      <source>Copy the details</source>
      <translation>复制详细信息</translation>
    </message>
    <message>
      <source>The details are also in {path}.</source>
      <translation>详细信息也保存在 {path}。</translation>
    </message>
    <message>
      <source>{name} (scaled)</source>
      <translation>{name}（缩放后）</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Tables and scenes (*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods *.mat *.gradviz);;All files (*)</source>
      <translation>表格和场景 (*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods *.mat *.gradviz);;所有文件 (*)</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Hold out the rows of a table</source>
      <translation>把一个表格的样本作为验证集</translation>
    </message>
    <message>
      <source>Hold out which rows?</source>
      <translation>用哪些样本作验证集？</translation>
    </message>
    <message>
      <source>Reading {name}</source>
      <translation>正在读取 {name}</translation>
    </message>
    <message>
      <source>Reading the pasted cells</source>
      <translation>正在读取粘贴的单元格</translation>
    </message>
    <message>
      <source>There is nothing to paste. Copy some cells in a spreadsheet first.</source>
      <translation>没有可粘贴的内容。请先在电子表格中复制一些单元格。</translation>
    </message>
    <message>
      <source>Recovering</source>
      <translation>正在恢复</translation>
    </message>
    <message>
      <source>Surveying the formula</source>
      <translation>正在分析公式</translation>
    </message>
    <message>
      <source>Fitting</source>
      <translation>正在拟合</translation>
    </message>
    <message>
      <source>Cannot open this</source>
      <translation>无法打开</translation>
    </message>
    <message>
      <source>Fitting {name}</source>
      <translation>正在拟合 {name}</translation>
    </message>
    <message>
      <source>Cost surface</source>
      <translation>代价曲面</translation>
    </message>
    <message>
      <source>Surface</source>
      <translation>曲面</translation>
    </message>
    <message>
      <source>Cost surface J({names})</source>
      <translation>代价曲面 J({names})</translation>
    </message>
    <message>
      <source>A slice of J</source>
      <translation>J 的一个切面</translation>
    </message>
    <message>
      <source>the ball’s own J: {cost}</source>
      <translation>小球自身的 J：{cost}</translation>
    </message>
    <message>
      <source>J on the slice: {cost}</source>
      <translation>切面上的 J：{cost}</translation>
    </message>
    <message>
      <source>This step by hand</source>
      <translation>手算这一步</translation>
    </message>
    <message>
      <source>By hand</source>
      <translation>手算</translation>
    </message>
    <message>
      <source>This step by hand, with scaled x and θ</source>
      <translation>手算这一步（x 和 θ 已缩放）</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>混淆矩阵</translation>
    </message>
    <message>
      <source>Confusion</source>
      <translation>混淆矩阵</translation>
    </message>
    <message>
      <source>Accuracy {accuracy}</source>
      <translation>准确率 {accuracy}</translation>
    </message>
    <message>
      <source>predicted</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>predicted at step {step:,}</source>
      <translation>第 {step:,} 步的预测</translation>
    </message>
    <message>
      <source>actual</source>
      <translation>真实</translation>
    </message>
    <message>
      <source>Unequal axes: right angles look skewed</source>
      <translation>两轴比例不同：直角看起来是斜的</translation>
    </message>
    <message>
      <source>Contours of J</source>
      <translation>J 的等高线</translation>
    </message>
    <message>
      <source>Contours</source>
      <translation>等高线</translation>
    </message>
    <message>
      <source>Click the contour plot</source>
      <translation>点击等高线图</translation>
    </message>
    <message>
      <source>Equal axes</source>
      <translation>等比例坐标轴</translation>
    </message>
    <message>
      <source>A unit is as long on one axis as on the other</source>
      <translation>两条轴上的单位长度相同</translation>
    </message>
    <message>
      <source>Which minimum each start reaches</source>
      <translation>各起点到达哪个最小值</translation>
    </message>
    <message>
      <source>Contours of the slice</source>
      <translation>切面的等高线</translation>
    </message>
    <message>
      <source>Grey: at no minimum here by step {step:,}</source>
      <translation>灰色：到第 {step:,} 步仍未到达此处的最小值</translation>
    </message>
    <message>
      <source>Dark: {fate}</source>
      <translation>深色：{fate}</translation>
    </message>
    <message>
      <source>by step</source>
      <translation>按步数</translation>
    </message>
    <message>
      <source>step</source>
      <translation>迭代步数</translation>
    </message>
    <message>
      <source>by gradients</source>
      <translation>按梯度次数</translation>
    </message>
    <message>
      <source>gradient evaluations</source>
      <translation>梯度计算次数</translation>
    </message>
    <message>
      <source>by rows</source>
      <translation>按样本数</translation>
    </message>
    <message>
      <source>rows touched</source>
      <translation>访问的样本数</translation>
    </message>
    <message>
      <source>by time</source>
      <translation>按时间</translation>
    </message>
    <message>
      <source>Cost by step</source>
      <translation>代价随迭代的变化</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>代价</translation>
    </message>
    <message>
      <source>Plot the cost against</source>
      <translation>代价图的横轴</translation>
    </message>
    <message>
      <source>Cost scale</source>
      <translation>代价的刻度</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>对数</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>线性</translation>
    </message>
    <message>
      <source>The log-likelihood, which rises as J falls</source>
      <translation>对数似然，J 下降时它上升</translation>
    </message>
    <message>
      <source>Log-likelihood</source>
      <translation>对数似然</translation>
    </message>
    <message>
      <source>no data</source>
      <translation>没有数据</translation>
    </message>
    <message>
      <source>J − minimum J</source>
      <translation>J − 最小的 J</translation>
    </message>
    <message>
      <source>J − lowest J</source>
      <translation>J − 最低的 J</translation>
    </message>
    <message>
      <source>penalised ℓ(θ)</source>
      <translation>带惩罚项的 ℓ(θ)</translation>
    </message>
    <message>
      <source>Dotted: last run. {run_label}</source>
      <translation>点线：上次运行。{run_label}</translation>
    </message>
    <message>
      <source>along the floor</source>
      <translation>沿谷底方向</translation>
    </message>
    <message>
      <source>up the walls</source>
      <translation>沿谷壁方向</translation>
    </message>
    <message>
      <source>their sum</source>
      <translation>总和</translation>
    </message>
    <message>
      <source>minimum J − the dual W</source>
      <translation>最小的 J − 对偶目标 W</translation>
    </message>
    <message>
      <source>the dual W</source>
      <translation>对偶目标 W</translation>
    </message>
    <message>
      <source>Cost curve</source>
      <translation>代价曲线</translation>
    </message>
    <message>
      <source>Click the curve</source>
      <translation>点击曲线试试</translation>
    </message>
    <message>
      <source>Dots only</source>
      <translation>只显示点</translation>
    </message>
    <message>
      <source>Hide the curve, and trace it out by trying values</source>
      <translation>隐藏曲线，通过尝试不同的取值把它描出来</translation>
    </message>
    <message>
      <source>Cost J({theta})</source>
      <translation>代价函数 J({theta})</translation>
    </message>
    <message>
      <source>J({theta}) = {cost},  slope {slope}</source>
      <translation>J({theta}) = {cost}，斜率 {slope}</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>斜率</translation>
    </message>
    <message>
      <source>Slope J′({theta})</source>
      <translation>斜率 J′({theta})</translation>
    </message>
    <message>
      <source>J is level where J′ meets zero</source>
      <translation>J′ 为零处，J 是平的</translation>
    </message>
    <message>
      <source>The tangent meets zero at {zero}</source>
      <translation>切线在 {zero} 处过零</translation>
    </message>
    <message>
      <source>The line meets zero at {zero}</source>
      <translation>直线在 {zero} 处过零</translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <translation>预测值与真实值</translation>
    </message>
    <message>
      <source>actual {label}</source>
      <translation>真实的{label}</translation>
    </message>
    <message>
      <source>own h − best other h</source>
      <translation>本类的 h − 其他类最大的 h</translation>
    </message>
    <message>
      <source>own z − best other z</source>
      <translation>本类的 z − 其他类最大的 z</translation>
    </message>
    <message>
      <source>{rows:,} rows are drawn</source>
      <translation>图中画出 {rows:,} 个样本</translation>
    </message>
    <message>
      <source>held out</source>
      <translation>验证集</translation>
    </message>
    <message>
      <source>The mistakes</source>
      <translation>分错的样本</translation>
    </message>
    <message>
      <source>Mistakes</source>
      <translation>错例</translation>
    </message>
    <message>
      <source>{wrong:,} of {total} wrong, as actual → said</source>
      <translation>{total}中分错 {wrong:,} 个（真实 → 预测）</translation>
    </message>
    <message>
      <source>Residuals</source>
      <translation>残差</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>误差</translation>
    </message>
    <message>
      <source>Squares</source>
      <translation>平方</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Errors drawn for {most} rows</source>
      <translation>只画出 {most} 个样本的误差</translation>
    </message>
    <message>
      <source>Green: every query’s best fit</source>
      <translation>绿色：每个查询点的最佳拟合</translation>
    </message>
    <message>
      <source>Dashed: the best fit</source>
      <translation>虚线：最佳拟合</translation>
    </message>
    <message>
      <source>↓ below</source>
      <translation>↓ 在下方</translation>
    </message>
    <message>
      <source>↑ above</source>
      <translation>↑ 在上方</translation>
    </message>
    <message>
      <source>A click places or removes one (Z)</source>
      <translation>点击可放置或移除标记点（Z）</translation>
    </message>
    <message>
      <source>Click to place a landmark</source>
      <translation>点击放置标记点</translation>
    </message>
    <message>
      <source>Coloured dashes: one-vs-all</source>
      <translation>彩色虚线：一对多</translation>
    </message>
    <message>
      <source>A new class</source>
      <translation>新类别</translation>
    </message>
    <message>
      <source>Data and hypothesis</source>
      <translation>数据与假设函数</translation>
    </message>
    <message>
      <source>The class that the pencil adds</source>
      <translation>铅笔添加的类别</translation>
    </message>
    <message>
      <source>Pencil: a click adds a point (P)</source>
      <translation>铅笔：点击添加数据点（P）</translation>
    </message>
    <message>
      <source>Table of the data (E)</source>
      <translation>数据表（E）</translation>
    </message>
    <message>
      <source>Drag to paint points</source>
      <translation>拖动来涂画数据点</translation>
    </message>
    <message>
      <source>Click to add points</source>
      <translation>点击添加数据点</translation>
    </message>
    <message>
      <source>Open the table to add points</source>
      <translation>打开数据表来添加数据点</translation>
    </message>
    <message>
      <source>Take the pencil to add points</source>
      <translation>拿起铅笔来添加数据点</translation>
    </message>
    <message>
      <source>Decision function z(x), cut at 0</source>
      <translation>决策函数 z(x)，在 0 处切开</translation>
    </message>
    <message>
      <source>The class whose classifier is shown</source>
      <translation>显示哪个类别的分类器</translation>
    </message>
    <message>
      <source>rows</source>
      <translation>样本数</translation>
    </message>
    <message>
      <source>Hold out {share:.0%}</source>
      <translation>留出 {share:.0%}</translation>
    </message>
    <message>
      <source>Keep some rows back, to judge the fit by</source>
      <translation>留出一部分样本，用来评估拟合效果</translation>
    </message>
    <message>
      <source>Training and validation error</source>
      <translation>训练误差与验证误差</translation>
    </message>
    <message>
      <source>Plot the error against</source>
      <translation>误差图的横轴</translation>
    </message>
    <message>
      <source>by {name}</source>
      <translation>按{name}</translation>
    </message>
    <message>
      <source>Best: {name} = {value}</source>
      <translation>最佳：{name} = {value}</translation>
    </message>
    <message>
      <source>The left end is {name} = 0</source>
      <translation>最左端是 {name} = 0</translation>
    </message>
    <message>
      <source>The lowest are under {error}</source>
      <translation>最低的几个小于 {error}</translation>
    </message>
    <message>
      <source>. </source>
      <translation>。</translation>
    </message>
    <message>
      <source>error</source>
      <translation>误差</translation>
    </message>
    <message>
      <source>Gradient check</source>
      <translation>梯度检验</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>检验</translation>
    </message>
    <message>
      <source>Bars: derived. Marks: measured</source>
      <translation>条形：解析梯度。标记：数值梯度</translation>
    </message>
    <message>
      <source>J along {name}, and at ±ε</source>
      <translation>J 沿 {name} 的变化及 ±ε 处的值</translation>
    </message>
    <message>
      <source>tangent {derived}</source>
      <translation>切线 {derived}</translation>
    </message>
    <message>
      <source>secant {measured}</source>
      <translation>割线 {measured}</translation>
    </message>
    <message>
      <source>Enlarge or restore: {pane}</source>
      <translation>放大或还原：{pane}</translation>
    </message>
    <message>
      <source>Close: {pane}</source>
      <translation>关闭：{pane}</translation>
    </message>
    <message>
      <source>Hinge loss of each row</source>
      <translation>每个样本的合页损失</translation>
    </message>
    <message>
      <source>Hinge</source>
      <translation>合页损失</translation>
    </message>
    <message>
      <source>Dashed: log loss</source>
      <translation>虚线：对数损失</translation>
    </message>
    <message>
      <source>cost</source>
      <translation>代价</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>网络</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>排名</translation>
    </message>
    <message>
      <source>The network</source>
      <translation>网络结构</translation>
    </message>
    <message>
      <source>Follow one row forward, and its errors back</source>
      <translation>跟踪一个样本的前向传播，以及误差的反向传播</translation>
    </message>
    <message>
      <source>A layer back</source>
      <translation>后退一层</translation>
    </message>
    <message>
      <source>A layer on</source>
      <translation>前进一层</translation>
    </message>
    <message>
      <source>No points, so no cost yet</source>
      <translation>没有数据点，所以还没有代价</translation>
    </message>
    <message>
      <source>rings of the penalty</source>
      <translation>惩罚项的等高线</translation>
    </message>
    <message>
      <source>the optimum as λ grows</source>
      <translation>λ 增大时最优解的轨迹</translation>
    </message>
    <message>
      <source>The cost of each row</source>
      <translation>每个样本的代价</translation>
    </message>
    <message>
      <source>Row costs</source>
      <translation>样本代价</translation>
    </message>
    <message>
      <source>other classes</source>
      <translation>其他类别</translation>
    </message>
    <message>
      <source>its own class</source>
      <translation>所属类别</translation>
    </message>
    <message>
      <source>Error, RMSE and R²</source>
      <translation>误差、RMSE 与 R²</translation>
    </message>
    <message>
      <source>From {some} of the {all} rows</source>
      <translation>依据 {all} 个样本中的 {some} 个</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy the table, to paste into a spreadsheet</source>
      <translation>复制表格，以便粘贴到电子表格</translation>
    </message>
    <message>
      <source>Race</source>
      <translation>竞速</translation>
    </message>
    <message>
      <source>Keep only the chosen runner</source>
      <translation>只保留选中的选手</translation>
    </message>
    <message>
      <source>cost of row {row}</source>
      <translation>样本 {row} 的代价</translation>
    </message>
    <message>
      <source>cost of these {rows:,} rows</source>
      <translation>这 {rows:,} 个样本的代价</translation>
    </message>
    <message>
      <source>level in every direction</source>
      <translation>各个方向都是平的</translation>
    </message>
    <message>
      <source>downhill</source>
      <translation>下坡</translation>
    </message>
    <message>
      <source>uphill</source>
      <translation>上坡</translation>
    </message>
    <message>
      <source>steepest: {steepest}</source>
      <translation>最陡：{steepest}</translation>
    </message>
    <message>
      <source>{label}, which has no bottom</source>
      <translation>{label}，它没有最低点</translation>
    </message>
    <message>
      <source>the step, −α∇J</source>
      <translation>这一步，−α∇J</translation>
    </message>
    <message>
      <source>the step</source>
      <translation>这一步</translation>
    </message>
    <message>
      <source>magnified {zoom} times</source>
      <translation>已放大 {zoom} 倍</translation>
    </message>
    <message>
      <source>step size for {name}: {rate}</source>
      <translation>{name} 的步长：{rate}</translation>
    </message>
    <message>
      <source>points tried: {amount}</source>
      <translation>试探点：{amount} 个</translation>
    </message>
    <message>
      <source>Steps to converge, by α</source>
      <translation>不同 α 下收敛所需的步数</translation>
    </message>
    <message>
      <source>α sweep</source>
      <translation>α 扫描</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>热图</translation>
    </message>
    <message>
      <source>Sweep α against the optimizer’s own setting</source>
      <translation>同时扫描 α 和优化器自身的参数</translation>
    </message>
    <message>
      <source>Steps until your rule stops the run, by α</source>
      <translation>不同 α 下满足停止条件所需的步数</translation>
    </message>
    <message>
      <source>steps</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Fastest: {outcome}</source>
      <translation>最快：{outcome}</translation>
    </message>
    <message>
      <source>{title} has no α to sweep.</source>
      <translation>{title}没有可扫描的 α。</translation>
    </message>
    <message>
      <source>new</source>
      <translation>新增</translation>
    </message>
    <message>
      <source>label</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>The data, row by row</source>
      <translation>逐行查看数据</translation>
    </message>
    <message>
      <source>The data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Type a new row</source>
      <translation>输入新的一行</translation>
    </message>
    <message>
      <source>Delete the selected rows (Del)</source>
      <translation>删除选中的行（Del）</translation>
    </message>
    <message>
      <source>All of θ</source>
      <translation>全部 θ</translation>
    </message>
    <message>
      <source>Dark marks: the optimum</source>
      <translation>深色标记：最优值</translation>
    </message>
    <message>
      <source>θⱼ (scaled)</source>
      <translation>θⱼ（缩放后）</translation>
    </message>
    <message>
      <source>{reading}, for {symbol}</source>
      <translation>{reading}，对应 {symbol}</translation>
    </message>
    <message>
      <source>no error on row {row}</source>
      <translation>样本 {row} 的误差为零</translation>
    </message>
    <message>
      <source>Time to fit, measured on this machine</source>
      <translation>拟合耗时（本机实测）</translation>
    </message>
    <message>
      <source>Time to fit</source>
      <translation>拟合耗时</translation>
    </message>
    <message>
      <source>Again</source>
      <translation>重测</translation>
    </message>
    <message>
      <source>Measure it again</source>
      <translation>重新测量</translation>
    </message>
    <message>
      <source>Measuring…</source>
      <translation>正在测量…</translation>
    </message>
    <message>
      <source>{rows:,} generated rows</source>
      <translation>{rows:,} 个生成的样本</translation>
    </message>
    <message>
      <source>features</source>
      <translation>特征数</translation>
    </message>
    <message>
      <source>{amount} step</source>
      <translation>{amount} 步</translation>
    </message>
    <message>
      <source>{amount} steps</source>
      <translation>{amount} 步</translation>
    </message>
    <message>
      <source>{steps} in {duration}</source>
      <translation>{steps}，用时 {duration}</translation>
    </message>
    <message>
      <source>{amount} feature</source>
      <translation>{amount} 个特征</translation>
    </message>
    <message>
      <source>Held-out error, in %, by C and σ</source>
      <translation>不同 C 和 σ 下的验证错误率（%）</translation>
    </message>
    <message>
      <source>Held-out error, in %, by C</source>
      <translation>不同 C 下的验证错误率（%）</translation>
    </message>
    <message>
      <source>Held-out error, in %, by C and degree</source>
      <translation>不同 C 和次数下的验证错误率（%）</translation>
    </message>
    <message>
      <source>Best: {words}</source>
      <translation>最佳：{words}</translation>
    </message>
    <message>
      <source>one of {amount}</source>
      <translation>{amount} 个并列之一</translation>
    </message>
    <message>
      <source>Hold some rows out, to judge each C by</source>
      <translation>请留出一些样本，用来评估每个 C</translation>
    </message>
    <message>
      <source>Fitting…</source>
      <translation>正在拟合…</translation>
    </message>
    <message>
      <source>not fitted yet</source>
      <translation>尚未拟合</translation>
    </message>
    <message>
      <source>{percent} wrong</source>
      <translation>错误率 {percent}</translation>
    </message>
    <message>
      <source>Western</source>
      <translation>西欧</translation>
    </message>
    <message>
      <source>Central European</source>
      <translation>中欧</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <translation>西里尔文</translation>
    </message>
    <message>
      <source>Chinese, GBK</source>
      <translation>简体中文（GBK）</translation>
    </message>
    <message>
      <source>Chinese, Big5</source>
      <translation>繁体中文（Big5）</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>日文</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>韩文</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Header</source>
      <translation>表头</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小数点</translation>
    </message>
    <message>
      <source>gap</source>
      <translation>缺失</translation>
    </message>
    <message>
      <source>The first rows, as they were understood</source>
      <translation>前几行的解析结果</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>正在读取</translation>
    </message>
    <message>
      <source>Auto: {title}</source>
      <translation>自动：{title}</translation>
    </message>
    <message>
      <source>{rows} and {columns}.</source>
      <translation>{rows}，{columns}。</translation>
    </message>
    <message>
      <source>{amount} column</source>
      <translation>{amount} 列</translation>
    </message>
    <message>
      <source>{amount} columns</source>
      <translation>{amount} 列</translation>
    </message>
    <message>
      <source>line {line}</source>
      <translation>第 {line} 行</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Recover it</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Discard it</source>
      <translation>丢弃</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>以后再说</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>确定</translation>
    </message>
    <message>
      <source>%d %b, %H:%M</source>
      <translation>%m-%d %H:%M</translation>
    </message>
    <message>
      <source>Changes to “{name}” were left unsaved on {when}.</source>
      <translation>对“{name}”的更改在 {when} 未被保存。</translation>
    </message>
    <message>
      <source>No spare copy of your work can be kept ({reason}), so save it often.</source>
      <translation>无法为你的工作保留备份（{reason}），请经常保存。</translation>
    </message>
    <message>
      <source>direction 1</source>
      <translation>方向 1</translation>
    </message>
    <message>
      <source>direction 2</source>
      <translation>方向 2</translation>
    </message>
    <message>
      <source>Enlarge pane {place}</source>
      <translation>放大窗格 {place}</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Play or pause</source>
      <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Step</source>
      <translation>前进一步(&amp;S)</translation>
    </message>
    <message>
      <source>Step &amp;back</source>
      <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
      <source>Scrub forward</source>
      <translation>快进</translation>
    </message>
    <message>
      <source>Scrub back</source>
      <translation>快退</translation>
    </message>
    <message>
      <source>&amp;Reset</source>
      <translation>重置(&amp;R)</translation>
    </message>
    <message>
      <source>Go to the &amp;end</source>
      <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Faster</source>
      <translation>加快(&amp;F)</translation>
    </message>
    <message>
      <source>Slo&amp;wer</source>
      <translation>减慢(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Loop</source>
      <translation>循环(&amp;L)</translation>
    </message>
    <message>
      <source>R&amp;ace</source>
      <translation>比赛(&amp;A)</translation>
    </message>
    <message>
      <source>E&amp;xplore</source>
      <translation>探索(&amp;X)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;All panes</source>
      <translation>所有窗格(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Clear the last run</source>
      <translation>清除上一次运行(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Dark theme</source>
      <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
      <source>Theme for a &amp;washed-out projector</source>
      <translation>适合泛白投影仪的主题(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>课程(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Keys</source>
      <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;About gradviz</source>
      <translation>关于 gradviz(&amp;A)</translation>
    </message>
    <message>
      <source>Add gradviz to the &amp;menu of applications</source>
      <translation>把 gradviz 加入应用程序菜单(&amp;M)</translation>
    </message>
    <message>
      <source>These powers are too alike for floating point to tell apart, so the fit may fall short of the degree. Subtract a round number from x to bring it near 0, or lower the degree.</source>
      <translation>这些幂次过于相近，浮点数无法区分，所以拟合可能达不到设定的次数。请从 x 中减去一个整齐的数使它接近 0，或者降低次数。</translation>
    </message>
    <message>
      <source>Line {line} is taken as a row, though it may be a header that numbers the columns.</source>
      <translation>第 {line} 行被当作样本，但它也可能是给各列编号的表头。</translation>
    </message>
    <message>
      <source>Line {line} is taken as a row, though it is the sum of those above it.</source>
      <translation>第 {line} 行被当作样本，但它恰好是上面各行之和。</translation>
    </message>
    <message>
      <source>at {x},</source>
      <translation>{x} 处：</translation>
    </message>
    <message>
      <source>query:</source>
      <translation>查询点：</translation>
    </message>
    <message>
      <source>{where} z = {z}, so {name}</source>
      <translation>{where}z = {z}，判为 {name}</translation>
    </message>
    <message>
      <source>{where} {name} wins, h = {h}</source>
      <translation>{where}{name}，h = {h}</translation>
    </message>
    <message>
      <source>{where} P({name}) = {h}</source>
      <translation>{where}P({name}) = {h}</translation>
    </message>
    <message>
      <source>query</source>
      <translation>查询点</translation>
    </message>
    <message>
      <source>{level} at x = {x}</source>
      <translation>x = {x} 时 {level}</translation>
    </message>
    <message>
      <source>error {error}</source>
      <translation>误差 {error}</translation>
    </message>
    <message>
      <source>weight {weight}</source>
      <translation>权重 {weight}</translation>
    </message>
    <message>
      <source>Read “{sheet}”, one of {sheets} sheets.</source>
      <translation>共 {sheets} 张工作表，已读取“{sheet}”。</translation>
    </message>
    <message>
      <source>In “{name}”, “{zero}” counts as 0 and “{one}” as 1.</source>
      <translation>在“{name}”中，“{zero}”记为 0，“{one}”记为 1。</translation>
    </message>
    <message>
      <source>In “{name}”, “{rare}” is taken for “{usual}”.</source>
      <translation>在“{name}”中，“{rare}”被视为“{usual}”。</translation>
    </message>
    <message>
      <source>Skipped {rows} with a gap, at {lines}.</source>
      <translation>已跳过 {rows}，因为有缺失值：{lines}。</translation>
    </message>
    <message>
      <source>Passed over {lines}, as a title, units, a total or a comment.</source>
      <translation>{lines}被视为标题、单位、合计或注释，已略过。</translation>
    </message>
    <message>
      <source>Left out, as not numbers: {names}.</source>
      <translation>以下各列不是数值，未被使用：{names}。</translation>
    </message>
    <message>
      <source>“{title}” is both x and y, so the fit is perfect.</source>
      <translation>“{title}”既是 x 又是 y，所以拟合是完美的。</translation>
    </message>
    <message>
      <source>decimals</source>
      <translation>小数点</translation>
    </message>
    <message>
      <source>thousands</source>
      <translation>千位分隔符</translation>
    </message>
    <message>
      <source>In “{name}”, the {mark} of “{cell}” is taken to mark {use}.</source>
      <translation>在“{name}”中，“{cell}”里的{mark}被视为{use}。</translation>
    </message>
    <message>
      <source>“{name}” has {amount} classes, each fitted against the rest.</source>
      <translation>“{name}”有 {amount} 个类别，按一对多分别拟合。</translation>
    </message>
    <message>
      <source>“{name}” has {amount} classes, each with an output.</source>
      <translation>“{name}”有 {amount} 个类别，每类对应一个输出。</translation>
    </message>
    <message>
      <source>The positive class is “{name}”.</source>
      <translation>正类是“{name}”。</translation>
    </message>
    <message>
      <source>{rows} cannot fix {parameters} parameters</source>
      <translation>{rows}无法确定 {parameters} 个参数</translation>
    </message>
    <message>
      <source>there is only one value in {names}</source>
      <translation>{names}只有一个取值</translation>
    </message>
    <message>
      <source>{names} are linearly dependent</source>
      <translation>{names}线性相关</translation>
    </message>
    <message>
      <source> and </source>
      <translation>，而且</translation>
    </message>
    <message>
      <source>XᵀX is singular, as {cause}. But XᵀX + λL is not, so λ &gt; 0 leaves one best θ.</source>
      <translation>由于{cause}，XᵀX 不可逆。但 XᵀX + λL 可逆，所以 λ &gt; 0 时最优的 θ 唯一。</translation>
    </message>
    <message>
      <source>Newton’s method from 0</source>
      <translation>从 0 出发的牛顿法</translation>
    </message>
    <message>
      <source>the normal equation</source>
      <translation>正规方程</translation>
    </message>
    <message>
      <source>The slope is undetermined: {cause}.</source>
      <translation>斜率无法确定：{cause}。</translation>
    </message>
    <message>
      <source>Some slopes are undetermined: {cause}.</source>
      <translation>部分斜率无法确定：{cause}。</translation>
    </message>
    <message>
      <source>XᵀX is singular, so many θ fit equally well, and {solver} gives the one of least norm.</source>
      <translation>XᵀX 不可逆，所以许多 θ 拟合得一样好，{solver}给出其中范数最小的一个。</translation>
    </message>
    <message>
      <source>lines {items}</source>
      <translation>第 {items} 行</translation>
    </message>
    <message>
      <source>σ = {sigma} is γ = 1/2σ² = {gamma}</source>
      <translation>σ = {sigma} 即 γ = 1/2σ² = {gamma}</translation>
    </message>
    <message>
      <source>K = (xᵀl + 1)ᵈ, with d = {degree}</source>
      <translation>K = (xᵀl + 1)ᵈ，其中 d = {degree}</translation>
    </message>
    <message>
      <source>{amount} support vector</source>
      <translation>{amount} 个支持向量</translation>
    </message>
    <message>
      <source>{amount} support vectors</source>
      <translation>{amount} 个支持向量</translation>
    </message>
    <message>
      <source>{amount} violator</source>
      <translation>{amount} 个违反间隔</translation>
    </message>
    <message>
      <source>{amount} violators</source>
      <translation>{amount} 个违反间隔</translation>
    </message>
    <message>
      <source>on its margin</source>
      <translation>在间隔边界上</translation>
    </message>
    <message>
      <source>safe</source>
      <translation>在间隔之外</translation>
    </message>
    <message>
      <source>inside the margin</source>
      <translation>在间隔之内</translation>
    </message>
    <message>
      <source>on the wrong side</source>
      <translation>在错误的一侧</translation>
    </message>
    <message>
      <source>every training row is of one class</source>
      <translation>所有训练样本都属于同一类别</translation>
    </message>
    <message>
      <source>a boundary separates the classes perfectly</source>
      <translation>有一条决策边界能把各类完全分开</translation>
    </message>
    <message>
      <source>a boundary separates the classes, but for rows that lie right on it</source>
      <translation>除了恰好落在边界上的样本，有一条决策边界能把各类分开</translation>
    </message>
    <message>
      <source>every count is 0</source>
      <translation>所有计数都是 0</translation>
    </message>
    <message>
      <source>h can go to 0 where the counts are 0, at no cost to the other rows</source>
      <translation>在计数为 0 的地方 h 可以趋于 0，而不影响其他样本</translation>
    </message>
    <message>
      <source>{shape}, {weights:,} weights; loss {loss}</source>
      <translation>{shape}，{weights:,} 个权重；损失 {loss}</translation>
    </message>
    <message>
      <source>J = C Σ hinge + ½‖w‖²</source>
      <translation>J = C Σ 合页损失 + ½‖w‖²</translation>
    </message>
    <message>
      <source>h(x) = {h}; loss {loss}</source>
      <translation>h(x) = {h}；损失 {loss}</translation>
    </message>
    <message>
      <source>y is {distribution} about h(x), by the {link} link</source>
      <translation>y 服从均值为 h(x) 的{distribution}，连接函数：{link}</translation>
    </message>
    <message>
      <source>a boundary separates {items} from the rest</source>
      <translation>有一条决策边界能把{items}与其余类别分开</translation>
    </message>
    <message>
      <source>Pink weights are positive, and blue negative. Thicker is larger.</source>
      <translation>粉色权重为正，蓝色为负。线越粗，绝对值越大。</translation>
    </message>
    <message>
      <source>Forward: a⁽¹⁾ = x, for row {row}</source>
      <translation>前向传播：a⁽¹⁾ = x，取样本 {row}</translation>
    </message>
    <message>
      <source>Click a point to follow another row, and › to go on.</source>
      <translation>点击数据点可改看别的样本，点击 › 继续。</translation>
    </message>
    <message>
      <source>Forward: {first}, and {then}</source>
      <translation>前向传播：{first}，{then}</translation>
    </message>
    <message>
      <source>{slopes} gains {share}</source>
      <translation>{slopes} 累加 {share}</translation>
    </message>
    <message>
      <source>Back: {rule}</source>
      <translation>反向传播：{rule}</translation>
    </message>
    <message>
      <source>Back: {rule}, with g′(z) forgotten</source>
      <translation>反向传播：{rule}，漏掉了 g′(z)</translation>
    </message>
    <message>
      <source>J is undefined within ε of this θ.</source>
      <translation>在这个 θ 的 ε 邻域内，J 有无定义之处。</translation>
    </message>
    <message>
      <source>they agree</source>
      <translation>两者一致</translation>
    </message>
    <message>
      <source>they disagree</source>
      <translation>两者不一致</translation>
    </message>
    <message>
      <source>lost in rounding</source>
      <translation>被舍入误差淹没</translation>
    </message>
    <message>
      <source>they nearly agree</source>
      <translation>两者基本一致</translation>
    </message>
    <message>
      <source>Relative difference {error}: {outcome}</source>
      <translation>相对差异 {error}：{outcome}</translation>
    </message>
    <message>
      <source>undefined</source>
      <translation>无定义</translation>
    </message>
    <message>
      <source>too large</source>
      <translation>过大</translation>
    </message>
    <message>
      <source>{amount:,} more</source>
      <translation>另外 {amount:,} 个</translation>
    </message>
    <message>
      <source>{before}, {item}</source>
      <translation>{before}、{item}</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others} 和 {last}</translation>
    </message>
    <message>
      <source>, </source>
      <translation>，</translation>
    </message>
    <message>
      <source>{name} must be a whole number from {low} to {high}.</source>
      <translation>{name} 必须是 {low} 到 {high} 之间的整数。</translation>
    </message>
    <message>
      <source>{name} must be from {low} to {high}.</source>
      <translation>{name} 必须在 {low} 到 {high} 之间。</translation>
    </message>
    <message>
      <source>Row {row}</source>
      <translation>第 {row} 个样本</translation>
    </message>
    <message>
      <source>Row {row}, on line {line},</source>
      <translation>第 {row} 个样本（文件第 {line} 行）</translation>
    </message>
    <message>
      <source>One step will reach the minimum. {because}</source>
      <translation>一步就能到达最小值。{because}</translation>
    </message>
    <message>
      <source>Creeping: α = {alpha} is far below its limit of {limit}, so each step is tiny.</source>
      <translation>缓慢爬行：α = {alpha} 远低于上限 {limit}，所以每一步都很小。</translation>
    </message>
    <message>
      <source>Crawling along a ravine: its steep walls limit α, and its floor is nearly flat.</source>
      <translation>正沿峡谷爬行：陡峭的谷壁限制了 α，而谷底几乎是平的。</translation>
    </message>
    <message>
      <source>Crawling over nearly level ground: with so little slope, each step is tiny.</source>
      <translation>正在近乎平坦的地面上爬行：坡度太小，每一步都很小。</translation>
    </message>
    <message>
      <source>Zigzagging: α = {alpha} is near its limit of {limit}, so each step overshoots.</source>
      <translation>来回振荡：α = {alpha} 接近上限 {limit}，所以每一步都会越过谷底。</translation>
    </message>
    <message>
      <source>Bouncing: α is right at its limit of {limit}, so the overshoot never shrinks.</source>
      <translation>来回弹跳：α 恰好等于上限 {limit}，所以振幅永远不会减小。</translation>
    </message>
    <message>
      <source>Jittering: these steps never shrink by themselves, so θ settles only as α decays.</source>
      <translation>不停抖动：这些步子不会自行变小，只有 α 衰减，θ 才能稳定下来。</translation>
    </message>
    <message>
      <source>α = {alpha} is too large: each step overshoots more than the last. α must be under {limit}.</source>
      <translation>α = {alpha} 太大：每一步都比上一步冲得更远。α 必须小于 {limit}。</translation>
    </message>
    <message>
      <source>The steps are too long for ground this steep, and have thrown θ far uphill.</source>
      <translation>地势这么陡，步子又太大，θ 被甩到了很高的地方。</translation>
    </message>
    <message>
      <source>The next step leads to where J or its slope is undefined.</source>
      <translation>下一步会走到 J 或其斜率没有定义的地方。</translation>
    </message>
    <message>
      <source>No step from here lowers J, yet this is not a minimum.</source>
      <translation>从这里出发，哪一步都不能降低 J，但这里并不是极小值。</translation>
    </message>
    <message>
      <source>The hidden units are all alike, so they get the same gradient and can never differ.</source>
      <translation>各隐藏单元完全相同，得到的梯度也相同，对称性永远无法打破。</translation>
    </message>
    <message>
      <source>J has no minimum: {cause}, so θ can grow for ever.</source>
      <translation>J 没有最小值：{cause}，所以 θ 可以无限增大。</translation>
    </message>
    <message>
      <source>The hinge has a kink, where the slope never fades. So θ hops across it, less as α decays.</source>
      <translation>合页损失有折点，那里的斜率不会趋于零。所以 θ 在折点两侧来回跳，幅度随 α 衰减而变小。</translation>
    </message>
    <message>
      <source>The kernel’s values are too large for floating point, so this θ cannot be trusted.</source>
      <translation>核函数的值对浮点运算来说太大了，所以这个 θ 不可信。</translation>
    </message>
    <message>
      <source>J is as good as level here, so there is no slope to follow.</source>
      <translation>J 在这里几乎是平的，没有坡度可循。</translation>
    </message>
    <message>
      <source>Zigzagging: α = {alpha} is too large for the curvature here, so each step overshoots.</source>
      <translation>来回振荡：对这里的曲率而言 α = {alpha} 太大，所以每一步都会越过谷底。</translation>
    </message>
    <message>
      <source>a round bowl</source>
      <translation>圆形的碗</translation>
    </message>
    <message>
      <source>an oval bowl</source>
      <translation>椭圆形的碗</translation>
    </message>
    <message>
      <source>a ravine</source>
      <translation>狭长的峡谷</translation>
    </message>
    <message>
      <source>sd</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>(max − min)</source>
      <translation>(最大值 − 最小值)</translation>
    </message>
    <message>
      <source>standard scaling</source>
      <translation>标准化</translation>
    </message>
    <message>
      <source>range scaling</source>
      <translation>均值归一化</translation>
    </message>
    <message>
      <source>J changes by under {tolerance}</source>
      <translation>J 的变化小于 {tolerance}</translation>
    </message>
    <message>
      <source>‖∇J‖ is under {tolerance}</source>
      <translation>‖∇J‖ 小于 {tolerance}</translation>
    </message>
    <message>
      <source>a step is under {tolerance}</source>
      <translation>步长小于 {tolerance}</translation>
    </message>
    <message>
      <source>batch size</source>
      <translation>批量大小</translation>
    </message>
    <message>
      <source>memory</source>
      <translation>记忆步数</translation>
    </message>
    <message>
      <source>pure</source>
      <translation>不加保护</translation>
    </message>
    <message>
      <source>converged</source>
      <translation>已收敛</translation>
    </message>
    <message>
      <source>stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <source>out of steps</source>
      <translation>步数用尽</translation>
    </message>
    <message>
      <source>diverged</source>
      <translation>已发散</translation>
    </message>
    <message>
      <source>no minimum</source>
      <translation>无最小值</translation>
    </message>
    <message>
      <source>on a saddle</source>
      <translation>停在鞍点</translation>
    </message>
    <message>
      <source>Without scaling, the best fit would be another.</source>
      <translation>若不缩放，最佳拟合会有所不同。</translation>
    </message>
    <message>
      <source>Diverged after {steps}.</source>
      <translation>迭代 {steps}后发散。</translation>
    </message>
    <message>
      <source>Stuck after {steps}.</source>
      <translation>迭代 {steps}后卡住了。</translation>
    </message>
    <message>
      <source>Out of steps after {step:,}.</source>
      <translation>{step:,} 步已用尽。</translation>
    </message>
    <message>
      <source>Stopped after {steps}, as {stopping_rule}.</source>
      <translation>迭代 {steps}后停止，因为已满足条件：{stopping_rule}。</translation>
    </message>
    <message>
      <source>No minimum: {cause}, so θ can grow for ever, while J only tends to {lowest}.</source>
      <translation>没有最小值：{cause}，所以 θ 可以无限增大，而 J 只是趋近于 {lowest}。</translation>
    </message>
    <message>
      <source>No minimum this way: J only goes on falling, and is {cost} after {steps}.</source>
      <translation>这个方向上没有最小值：J 一直在下降，迭代 {steps}后为 {cost}。</translation>
    </message>
    <message>
      <source>At rest after {steps}, but not at a minimum.</source>
      <translation>迭代 {steps}后静止，但不在极小值处。</translation>
    </message>
    <message>
      <source>a saddle or a summit</source>
      <translation>鞍点或极大值点</translation>
    </message>
    <message>
      <source>a summit or a ledge</source>
      <translation>极大值点或平台</translation>
    </message>
    <message>
      <source>At rest after {steps}, on {place}: the slope is zero, but J is lower close by.</source>
      <translation>迭代 {steps}后停在{place}上：斜率为零，但附近还有更低的 J。</translation>
    </message>
    <message>
      <source>Use α = {alpha}</source>
      <translation>改用 α = {alpha}</translation>
    </message>
    <message>
      <source>Let α decay</source>
      <translation>让 α 衰减</translation>
    </message>
    <message>
      <source>Stop the decay</source>
      <translation>停止衰减</translation>
    </message>
    <message>
      <source>Standardise x</source>
      <translation>标准化 x</translation>
    </message>
    <message>
      <source>Fit it unscaled</source>
      <translation>不缩放再拟合</translation>
    </message>
    <message>
      <source>Switch to {title}</source>
      <translation>改用{title}</translation>
    </message>
    <message>
      <source>Use the usual settings</source>
      <translation>恢复常用设置</translation>
    </message>
    <message>
      <source>Allow {steps}</source>
      <translation>放宽到 {steps}</translation>
    </message>
    <message>
      <source>Drop the rule</source>
      <translation>取消停止条件</translation>
    </message>
    <message>
      <source>Nudge the start</source>
      <translation>微调起点</translation>
    </message>
    <message>
      <source>Start at random</source>
      <translation>随机初始化</translation>
    </message>
    <message>
      <source>Use λ = {penalty}</source>
      <translation>改用 λ = {penalty}</translation>
    </message>
    <message>
      <source>Condition number {condition}: {shape}.</source>
      <translation>条件数 {condition}：{shape}。</translation>
    </message>
    <message>
      <source>No condition number: the valley’s floor is level.</source>
      <translation>没有条件数：谷底是平的。</translation>
    </message>
    <message>
      <source>(x − mean)</source>
      <translation>(x − 均值)</translation>
    </message>
    <message>
      <source>decay {decay}</source>
      <translation>衰减 {decay}</translation>
    </message>
    <message>
      <source>start {draw}</source>
      <translation>起点 {draw}</translation>
    </message>
    <message>
      <source>J is {cost}, as low as floating point can take it.</source>
      <translation>J 为 {cost}，已是浮点精度所能达到的最低值。</translation>
    </message>
    <message>
      <source>Every training row is of one class, and a margin needs two.</source>
      <translation>所有训练样本都属于同一类，而间隔需要两个类别。</translation>
    </message>
    <message>
      <source>J is at its minimum, {cost}.</source>
      <translation>J 已达到最小值 {cost}。</translation>
    </message>
    <message>
      <source>The dual W has risen to meet it.</source>
      <translation>对偶目标 W 已上升到与它相等。</translation>
    </message>
    <message>
      <source>J is at a minimum, {cost}.</source>
      <translation>J 到达了一个极小值 {cost}。</translation>
    </message>
    <message>
      <source>This is only a local minimum: J is {cost} here, and lower elsewhere.</source>
      <translation>这只是局部极小值：J 在这里是 {cost}，别处还有更低的。</translation>
    </message>
    <message>
      <source>This is only a local minimum: J is {cost} here, and {lowest} elsewhere.</source>
      <translation>这只是局部极小值：J 在这里是 {cost}，别处可低至 {lowest}。</translation>
    </message>
    <message>
      <source>The start is already at the bottom, where there is no slope to follow.</source>
      <translation>起点已经在最低处，没有坡度可循。</translation>
    </message>
    <message>
      <source>Converged in {steps}.</source>
      <translation>迭代 {steps}后收敛。</translation>
    </message>
    <message>
      <source>J is {cost}, and can go no lower than the dual W, {bound}.</source>
      <translation>J 为 {cost}，它不会低于对偶目标 W 的值 {bound}。</translation>
    </message>
    <message>
      <source>J is {cost}.</source>
      <translation>J 为 {cost}。</translation>
    </message>
    <message>
      <source>J is {cost}, and its lowest is {minimum}.</source>
      <translation>J 为 {cost}，最低可到 {minimum}。</translation>
    </message>
    <message>
      <source>J is {cost}, and its minimum is 0.</source>
      <translation>J 为 {cost}，最小值是 0。</translation>
    </message>
    <message>
      <source>J is {excess} above its minimum.</source>
      <translation>J 比最小值高 {excess}。</translation>
    </message>
    <message>
      <source>J is {ratio} times its minimum.</source>
      <translation>J 是最小值的 {ratio} 倍。</translation>
    </message>
    <message>
      <source>J is within 0.001% of its minimum.</source>
      <translation>J 与最小值相差不到 0.001%。</translation>
    </message>
    <message>
      <source>J is {share}% above its minimum.</source>
      <translation>J 比最小值高 {share}%。</translation>
    </message>
    <message>
      <source>θ is {way} from the nearest minimum.</source>
      <translation>θ 距最近的极小值点 {way}。</translation>
    </message>
    <message>
      <source>θ is {way} from the minimum.</source>
      <translation>θ 距最小值点 {way}。</translation>
    </message>
    <message>
      <source>Other θ at this step.</source>
      <translation>其余 θ 取当前步的值。</translation>
    </message>
    <message>
      <source>Other θ at the path’s end.</source>
      <translation>其余 θ 取路径终点的值。</translation>
    </message>
    <message>
      <source>Other θ at the optimum.</source>
      <translation>其余 θ 取最优值。</translation>
    </message>
    <message>
      <source>Other θ far downhill.</source>
      <translation>其余 θ 取下坡远处的值。</translation>
    </message>
    <message>
      <source>The plane holds {percent}% of the path.</source>
      <translation>此平面包含路径的 {percent}%。</translation>
    </message>
    <message>
      <source>still running</source>
      <translation>仍在运行</translation>
    </message>
    <message>
      <source>not by step {most_steps:,}</source>
      <translation>{most_steps:,} 步内未完成</translation>
    </message>
    <message>
      <source>diverges</source>
      <translation>发散</translation>
    </message>
    <message>
      <source>runs away</source>
      <translation>跑向远处</translation>
    </message>
    <message>
      <source>training</source>
      <translation>训练集</translation>
    </message>
    <message>
      <source>method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>gradients</source>
      <translation>梯度次数</translation>
    </message>
    <message>
      <source>time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>local minimum</source>
      <translation>局部极小值</translation>
    </message>
    <message>
      <source>row</source>
      <translation>样本</translation>
    </message>
    <message>
      <source>sum: {slopes}, taken ahead</source>
      <translation>求和：{slopes}（在前瞻点）</translation>
    </message>
    <message>
      <source>sum: {slopes}</source>
      <translation>求和：{slopes}</translation>
    </message>
    <message>
      <source>the step taken</source>
      <translation>实际的更新量</translation>
    </message>
    <message>
      <source>−α × sum</source>
      <translation>−α × 总和</translation>
    </message>
    <message>
      <source>−α × m × sum</source>
      <translation>−α × m × 总和</translation>
    </message>
    <message>
      <source>+α × sum</source>
      <translation>+α × 总和</translation>
    </message>
    <message>
      <source>step: {words}, α = {alpha}</source>
      <translation>更新量：{words}，α = {alpha}</translation>
    </message>
    <message>
      <source>{amount} other row</source>
      <translation>其余 {amount} 个样本</translation>
    </message>
    <message>
      <source>{amount} other rows</source>
      <translation>其余 {amount} 个样本</translation>
    </message>
    <message>
      <source>penalty: λθ/m</source>
      <translation>惩罚项：λθ/m</translation>
    </message>
    <message>
      <source>{thetas} before</source>
      <translation>更新前的 {thetas}</translation>
    </message>
    <message>
      <source>{thetas} after</source>
      <translation>更新后的 {thetas}</translation>
    </message>
    <message>
      <source>error, J without λ</source>
      <translation>误差（不含 λ 的 J）</translation>
    </message>
    <message>
      <source>predicted {name}</source>
      <translation>预测为 {name}</translation>
    </message>
    <message>
      <source>{reason} (see `{command} --help`)</source>
      <translation>{reason}（参见 `{command} --help`）</translation>
    </message>
    <message>
      <source>The shortcut could not be changed. {reason}</source>
      <translation>无法更改快捷方式。{reason}</translation>
    </message>
    <message>
      <source>This is not a gradviz scene, or it is damaged ({reason}).</source>
      <translation>这不是 gradviz 场景文件，或者文件已损坏（{reason}）。</translation>
    </message>
    <message>
      <source>This scene was saved by a later gradviz, in format {version}. Upgrade to open it.</source>
      <translation>这个场景由更新的 gradviz 保存，格式版本为 {version}。请升级后再打开。</translation>
    </message>
    <message>
      <source>A scene’s name must end in .gradviz, so that it cannot replace a table.</source>
      <translation>场景的文件名必须以 .gradviz 结尾，以免覆盖数据表。</translation>
    </message>
    <message>
      <source>“{name}” could not be written: {reason}. Any earlier copy is unchanged.</source>
      <translation>无法写入“{name}”：{reason}。原有的文件保持不变。</translation>
    </message>
    <message>
      <source>The workbook is locked with a password. Save a copy without one.</source>
      <translation>工作簿有密码保护。请另存一份不带密码的副本。</translation>
    </message>
    <message>
      <source>The file is not a workbook, or it is damaged ({reason}).</source>
      <translation>文件不是工作簿，或者已损坏（{reason}）。</translation>
    </message>
    <message>
      <source>This .mat file is of version 7.3, which gradviz cannot read. Save it with -v7.</source>
      <translation>这个 .mat 文件是 7.3 版，gradviz 无法读取。请用 -v7 重新保存。</translation>
    </message>
    <message>
      <source>The .mat file is damaged.</source>
      <translation>.mat 文件已损坏。</translation>
    </message>
    <message>
      <source>A .mat file must hold real matrices called X and y. This one has {names}.</source>
      <translation>.mat 文件必须包含名为 X 和 y 的实矩阵，而这个文件里是：{names}。</translation>
    </message>
    <message>
      <source>{x} is {x_shape} and {y} is {y_shape}, but {y} needs a value for each row of {x}.</source>
      <translation>{x} 的大小是 {x_shape}，{y} 的大小是 {y_shape}，但 {x} 的每一行都要对应 {y} 的一个值。</translation>
    </message>
    <message>
      <source>The file cannot be read in the encoding “{encoding}”.</source>
      <translation>无法用“{encoding}”编码读取这个文件。</translation>
    </message>
    <message>
      <source>Give x and y as arrays of one or two dimensions, or as data frames.</source>
      <translation>x 和 y 须为一维或二维数组，或者数据框。</translation>
    </message>
    <message>
      <source>The columns must be equally long, and they have {lengths} rows.</source>
      <translation>各列必须一样长，而它们分别有 {lengths} 行。</translation>
    </message>
    <message>
      <source>Give a SOURCE to fit, or a --formula. `gradviz list` has the bundled names.</source>
      <translation>请给出要拟合的 SOURCE 或 --formula。`gradviz list` 会列出内置的名称。</translation>
    </message>
    <message>
      <source>Give a SOURCE or a --formula, not both. Put a formula in quotation marks.</source>
      <translation>SOURCE 和 --formula 只能给一个。公式请放在引号里。</translation>
    </message>
    <message>
      <source>{option} would have no effect here. It is for {users}.</source>
      <translation>{option} 在这里不起作用，它只适用于{users}。</translation>
    </message>
    <message>
      <source>There is no scaling “{name}”. There are {names}.</source>
      <translation>没有名为“{name}”的缩放方式。可选的有 {names}。</translation>
    </message>
    <message>
      <source>There is no file or data set called “{source}”. See `gradviz list`.</source>
      <translation>没有名为“{source}”的文件或数据集。参见 `gradviz list`。</translation>
    </message>
    <message>
      <source>The file cannot be read: {reason}.</source>
      <translation>无法读取文件：{reason}。</translation>
    </message>
    <message>
      <source>The file is over 200 MB, as it is or unpacked. That is the most that gradviz reads.</source>
      <translation>文件本身或解压后超过 200 MB，超出了 gradviz 的读取上限。</translation>
    </message>
    <message>
      <source>The file is not text, a workbook or a .mat file.</source>
      <translation>文件既不是文本，也不是工作簿或 .mat 文件。</translation>
    </message>
    <message>
      <source>Line {line} does not split into cells. Look for an unclosed quotation mark.</source>
      <translation>第 {line} 行无法拆分成单元格。请检查是否有未闭合的引号。</translation>
    </message>
    <message>
      <source>Line {line} has the wrong number of cells: {found}, where the table has {wanted}.</source>
      <translation>第 {line} 行的单元格数不对：有 {found} 个，而表格有 {wanted} 列。</translation>
    </message>
    <message>
      <source>The file has no rows of numbers.</source>
      <translation>文件中没有由数值组成的行。</translation>
    </message>
    <message>
      <source>The table has over 2,000,000 rows, the most that gradviz reads.</source>
      <translation>表格超过 2,000,000 行，超出了 gradviz 的读取上限。</translation>
    </message>
    <message>
      <source>There are {count:,} features, and gradviz fits up to 2,000.</source>
      <translation>共有 {count:,} 个特征，而 gradviz 最多拟合 2,000 个。</translation>
    </message>
    <message>
      <source>{rows:,} rows of {count:,} features are over 100,000,000 numbers, the most that gradviz fits. Use a lower degree.</source>
      <translation>{rows:,} 个样本、{count:,} 个特征，合计超过 100,000,000 个数，超出了 gradviz 的拟合上限。请降低次数。</translation>
    </message>
    <message>
      <source>The model would have {count:,} parameters, and gradviz fits up to 10,000.</source>
      <translation>模型将有 {count:,} 个参数，而 gradviz 最多拟合 10,000 个。</translation>
    </message>
    <message>
      <source>A kernel takes up to 20,000 rows, and up to 200,000 rows times classes. Here are {rows:,} rows and {classes} classes. Use the linear kernel, or fewer rows.</source>
      <translation>核方法最多支持 20,000 个样本，且样本数乘类别数不超过 200,000。这里有 {rows:,} 个样本、{classes} 个类别。请改用线性核，或减少样本。</translation>
    </message>
    <message>
      <source>There is room for up to 8 landmarks.</source>
      <translation>最多只能放 8 个标记点。</translation>
    </message>
    <message>
      <source>A landmark needs a number for each feature, which makes {wanted}, and has {given}.</source>
      <translation>标记点的每个特征都需要一个数，共 {wanted} 个，而这里有 {given} 个。</translation>
    </message>
    <message>
      <source>{option} takes up to {most} numbers.</source>
      <translation>{option} 最多接受 {most} 个数。</translation>
    </message>
    <message>
      <source>With degree 0 and no intercept, there is no θ left to fit.</source>
      <translation>次数为 0 又没有截距，就没有可拟合的 θ 了。</translation>
    </message>
    <message>
      <source>{place} has {value} in “{column}”, which has no square root.</source>
      <translation>{place}的“{column}”是 {value}，无法开平方。</translation>
    </message>
    <message>
      <source>{place} has {value} in “{column}”, and a count cannot be negative.</source>
      <translation>{place}的“{column}”是 {value}，而计数不能为负。</translation>
    </message>
    <message>
      <source>“{column}” has {count:,} different values, so it is not classes. Those are two values, or up to 100 words or whole numbers.</source>
      <translation>“{column}”有 {count:,} 个不同的值，不能当作类别。类别须为两个值，或不超过 100 个词或整数。</translation>
    </message>
    <message>
      <source>“{column}” has {count} classes, which are not amounts. Use logistic regression.</source>
      <translation>“{column}”有 {count} 个类别，它们不是数量。请使用逻辑回归。</translation>
    </message>
    <message>
      <source>“{column}” has {found}, where the training rows have {wanted}.</source>
      <translation>“{column}”中是 {found}，而训练集中是 {wanted}。</translation>
    </message>
    <message>
      <source>There are {found} columns, where the training rows have {wanted}.</source>
      <translation>这里有 {found} 列，而训练集有 {wanted} 列。</translation>
    </message>
    <message>
      <source>In the held-out rows: {error}</source>
      <translation>在验证集中：{error}</translation>
    </message>
    <message>
      <source>There is no {kind} “{name}”. The {kind}s are {names}.</source>
      <translation>没有名为“{name}”的{kind}。现有的{kind}是：{names}。</translation>
    </message>
    <message>
      <source>More than one {kind} is called “{name}”. Give its number instead.</source>
      <translation>名为“{name}”的{kind}不止一个。请改用序号。</translation>
    </message>
    <message>
      <source>The table has no column of numbers to use as x, beside y (“{column}”).</source>
      <translation>除了 y（“{column}”），表格中没有可用作 x 的数值列。</translation>
    </message>
    <message>
      <source>Line {line} has “{text}” in column “{column}”, which is not a number.</source>
      <translation>第 {line} 行“{column}”列的“{text}”不是数值。</translation>
    </message>
    <message>
      <source>Line {line} has “{text}” in column “{column}”, which has no numbers in it at all. Choose other columns as x and y.</source>
      <translation>第 {line} 行“{column}”列是“{text}”，这一列完全没有数值。请另选列作为 x 和 y。</translation>
    </message>
    <message>
      <source>Column “{column}” has {count} different words, such as {labels}. A feature may have two, and y any that come more than once, so choose other columns.</source>
      <translation>“{column}”列有 {count} 个不同的词，例如 {labels}。特征最多只能有两个词，y 中的词须重复出现，请另选列。</translation>
    </message>
    <message>
      <source>Line {line} has “{text}” in column “{column}”, where the mark may be for thousands or for decimals. Say whether the decimal mark is a point or a comma (--decimal).</source>
      <translation>第 {line} 行“{column}”列是“{text}”，其中的符号可能是千位分隔符，也可能是小数点。请指明小数点用的是句点还是逗号（--decimal）。</translation>
    </message>
    <message>
      <source>Line {line} has “{text}” in column “{column}”, where the decimal mark is not that of the cells above it.</source>
      <translation>第 {line} 行“{column}”列是“{text}”，它的小数点与上面的单元格不一致。</translation>
    </message>
    <message>
      <source>Line {line} has “{text}” in column “{column}”, where the decimal mark is not the one that you named.</source>
      <translation>第 {line} 行“{column}”列是“{text}”，它的小数点不是你指定的那一种。</translation>
    </message>
    <message>
      <source>Line {line} has “{text}” in column “{column}”, which is not in the unit of the cells above it.</source>
      <translation>第 {line} 行“{column}”列是“{text}”，它的单位与上面的单元格不一致。</translation>
    </message>
    <message>
      <source>No row has a number in each of {names}.</source>
      <translation>没有哪一行在 {names} 各列中都有数值。</translation>
    </message>
    <message>
      <source>Column “{column}” has a value beyond ±{limit}. Use a larger unit.</source>
      <translation>“{column}”列有超出 ±{limit} 的值。请改用更大的单位。</translation>
    </message>
    <message>
      <source>Column “{column}” varies by under {limit}. Use a smaller unit.</source>
      <translation>“{column}”列的变化范围小于 {limit}。请改用更小的单位。</translation>
    </message>
    <message>
      <source>“{text}” is not a number.</source>
      <translation>“{text}”不是数值。</translation>
    </message>
    <message>
      <source>“{text}” could mean {whole} or {decimal}. Type one of those.</source>
      <translation>“{text}”可能是 {whole}，也可能是 {decimal}。请输入其中一个。</translation>
    </message>
    <message>
      <source>“{text}” is beyond ±1e50.</source>
      <translation>“{text}”超出了 ±1e50。</translation>
    </message>
    <message>
      <source>α must be greater than 0.</source>
      <translation>α 必须大于 0。</translation>
    </message>
    <message>
      <source>The number of steps must be from 0 to 10,000,000.</source>
      <translation>步数必须在 0 到 10,000,000 之间。</translation>
    </message>
    <message>
      <source>The start needs a number for each parameter ({names}), but has {given}.</source>
      <translation>起点需要给每个参数（{names}）一个数，而这里有 {given} 个。</translation>
    </message>
    <message>
      <source>J is undefined at that start, or too large to work with.</source>
      <translation>J 在这个起点没有定义，或者大得无法计算。</translation>
    </message>
    <message>
      <source>{setting}</source>
      <translation>{setting}</translation>
    </message>
    <message>
      <source>{rule} has no setting “{name}”.</source>
      <translation>{rule}没有名为“{name}”的设置。</translation>
    </message>
    <message>
      <source>A race takes up to 12 runs.</source>
      <translation>一场竞速最多 12 位选手。</translation>
    </message>
    <message>
      <source>{option} is for a table, and a formula has no data.</source>
      <translation>{option} 只适用于数据表，而公式没有数据。</translation>
    </message>
    <message>
      <source>Type a formula, such as x^2 + 10y^2.</source>
      <translation>请输入公式，例如 x^2 + 10y^2。</translation>
    </message>
    <message>
      <source>A formula may have up to 500 characters.</source>
      <translation>公式最多 500 个字符。</translation>
    </message>
    <message>
      <source>Brackets may nest 50 deep, and at character {place} they go deeper.</source>
      <translation>括号最多嵌套 50 层，第 {place} 个字符处超过了这个深度。</translation>
    </message>
    <message>
      <source>“{text}” at character {place} has no meaning in a formula. Use + − * / ^ and brackets.</source>
      <translation>第 {place} 个字符处的“{text}”在公式中没有意义。请使用 + − * / ^ 和括号。</translation>
    </message>
    <message>
      <source>“{text}” at character {place} is not known. Use x and y, or θ0 and θ1; pi and e; and {functions}.</source>
      <translation>无法识别第 {place} 个字符处的“{text}”。可以使用 x 和 y（或 θ0 和 θ1）、pi 和 e，以及 {functions}。</translation>
    </message>
    <message>
      <source>There is a comma at character {place}. Write decimals with a point, and give a function one argument.</source>
      <translation>第 {place} 个字符是逗号。小数请用句点，函数只能有一个参数。</translation>
    </message>
    <message>
      <source>“{text}” at character {place} needs a sign before it: * to multiply, or ^ for a power.</source>
      <translation>第 {place} 个字符处的“{text}”前面缺少运算符：乘法用 *，乘方用 ^。</translation>
    </message>
    <message>
      <source>A number or a variable is missing before “{text}” at character {place}.</source>
      <translation>第 {place} 个字符处的“{text}”前面缺少数字或变量。</translation>
    </message>
    <message>
      <source>The formula ends too soon, after “{text}” at character {place}.</source>
      <translation>公式不完整，在第 {place} 个字符处的“{text}”之后就结束了。</translation>
    </message>
    <message>
      <source>“{text}” at character {place} needs brackets straight after it, as in {text}(x).</source>
      <translation>第 {place} 个字符处的“{text}”后面必须紧跟括号，如 {text}(x)。</translation>
    </message>
    <message>
      <source>“{text}” at character {place} is never closed.</source>
      <translation>第 {place} 个字符处的“{text}”没有闭合。</translation>
    </message>
    <message>
      <source>“{text}” at character {place} has no bracket to close.</source>
      <translation>第 {place} 个字符处的“{text}”没有对应的左括号。</translation>
    </message>
    <message>
      <source>“{text}” at character {place} mixes two ways of naming. Use x and y, or θ0 and θ1.</source>
      <translation>第 {place} 个字符处的“{text}”混用了两种命名。请使用 x 和 y，或者 θ0 和 θ1。</translation>
    </message>
    <message>
      <source>The formula has no x or y in it, so there is nothing to descend.</source>
      <translation>公式中没有 x 或 y，也就无从下降。</translation>
    </message>
    <message>
      <source>The formula is undefined, or too large, wherever gradviz looked.</source>
      <translation>在 gradviz 查看过的所有位置，这个公式都没有定义或数值过大。</translation>
    </message>
    <message>
      <source>Give {wanted} numbers, not {given}.</source>
      <translation>请给出 {wanted} 个数，而不是 {given} 个。</translation>
    </message>
    <message>
      <source>--predict takes one value for each feature ({names}), and its commas separate {given}.</source>
      <translation>--predict 需要给每个特征（{names}）一个值，而逗号分隔出了 {given} 个。</translation>
    </message>
    <message>
      <source>h is too large to write at that query.</source>
      <translation>在这个查询点，h 大得无法写出。</translation>
    </message>
    <message>
      <source>The query has {value}, which has no square root.</source>
      <translation>查询点含有 {value}，无法开平方。</translation>
    </message>
    <message>
      <source>Every row has “{text}” in “{column}”, and one class has no other to be told from.</source>
      <translation>所有样本的“{column}”都是“{text}”，只有一个类别就无从分类。</translation>
    </message>
    <message>
      <source>The held-out rows were read without “{column}”. Drop them, change the columns, and hold their file out again.</source>
      <translation>读取验证集时没有包含“{column}”。请先去掉验证集，更改所用的列，再重新载入它的文件。</translation>
    </message>
    <message>
      <source>There is no screen to open the window on. `gradviz fit` works without one.</source>
      <translation>没有可用来打开窗口的屏幕。`gradviz fit` 不需要屏幕。</translation>
    </message>
    <message>
      <source>“{name}” must end in .png, .svg, .pdf, .gif or .mp4.</source>
      <translation>“{name}”必须以 .png、.svg、.pdf、.gif 或 .mp4 结尾。</translation>
    </message>
    <message>
      <source>Each side must be from {least} to {most} pixels, and at most {ratio} times the other.</source>
      <translation>每条边必须在 {least} 到 {most} 像素之间，且不超过另一条边的 {ratio} 倍。</translation>
    </message>
    <message>
      <source>A film must last from {least} to {most} seconds.</source>
      <translation>动画的时长必须在 {least} 到 {most} 秒之间。</translation>
    </message>
    <message>
      <source>There is no pane {place}. This scene has panes 1 to {count}.</source>
      <translation>没有窗格 {place}。这个场景的窗格是 1 到 {count}。</translation>
    </message>
    <message>
      <source>There is no theme “{name}”. The themes are {names}.</source>
      <translation>没有主题“{name}”。可用的主题有 {names}。</translation>
    </message>
    <message>
      <source>Only a pane in three dimensions can turn, and this picture has none.</source>
      <translation>只有三维窗格可以旋转，而这幅图中没有。</translation>
    </message>
    <message>
      <source>Only a film can turn. Give a name that ends in .gif or .mp4.</source>
      <translation>只有动画可以旋转。请使用以 .gif 或 .mp4 结尾的文件名。</translation>
    </message>
    <message>
      <source>MP4 needs gradviz’s “video” extra, which `pip install imageio-ffmpeg` adds. GIF works without it.</source>
      <translation>MP4 需要 gradviz 的“video”附加组件，可用 `pip install imageio-ffmpeg` 安装。GIF 不需要它。</translation>
    </message>
    <message>
      <source>ffmpeg could not make the film ({reason}). Any earlier copy is unchanged.</source>
      <translation>ffmpeg 无法生成动画（{reason}）。原有的文件未被改动。</translation>
    </message>
    <message>
      <source>radius</source>
      <translation>半径</translation>
    </message>
    <message>
      <source>texture</source>
      <translation>纹理</translation>
    </message>
    <message>
      <source>perimeter</source>
      <translation>周长</translation>
    </message>
    <message>
      <source>area</source>
      <translation>面积</translation>
    </message>
    <message>
      <source>smoothness</source>
      <translation>平滑度</translation>
    </message>
    <message>
      <source>compactness</source>
      <translation>紧致度</translation>
    </message>
    <message>
      <source>concavity</source>
      <translation>凹度</translation>
    </message>
    <message>
      <source>concave points</source>
      <translation>凹点数</translation>
    </message>
    <message>
      <source>symmetry</source>
      <translation>对称性</translation>
    </message>
    <message>
      <source>fractal dimension</source>
      <translation>分形维数</translation>
    </message>
    <message>
      <source>diagnosis</source>
      <translation>诊断</translation>
    </message>
    <message>
      <source>length</source>
      <translation>长度</translation>
    </message>
    <message>
      <source>flaws</source>
      <translation>瑕疵数</translation>
    </message>
    <message>
      <source>digit</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>size</source>
      <translation>面积</translation>
    </message>
    <message>
      <source>bedrooms</source>
      <translation>卧室数</translation>
    </message>
    <message>
      <source>price</source>
      <translation>价格</translation>
    </message>
    <message>
      <source>1000 ft²</source>
      <translation>千平方英尺</translation>
    </message>
    <message>
      <source>$1000s</source>
      <translation>千美元</translation>
    </message>
    <message>
      <source>head acceleration</source>
      <translation>头部加速度</translation>
    </message>
    <message>
      <source>ms</source>
      <translation>毫秒</translation>
    </message>
    <message>
      <source>g</source>
      <translation>g</translation>
    </message>
    <message>
      <source>bill length</source>
      <translation>喙长</translation>
    </message>
    <message>
      <source>bill depth</source>
      <translation>喙厚</translation>
    </message>
    <message>
      <source>flipper length</source>
      <translation>鳍肢长度</translation>
    </message>
    <message>
      <source>body mass</source>
      <translation>体重</translation>
    </message>
    <message>
      <source>species</source>
      <translation>种类</translation>
    </message>
    <message>
      <source>mm</source>
      <translation>毫米</translation>
    </message>
  </context>
</TS>
