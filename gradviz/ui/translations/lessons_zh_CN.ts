<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>gradviz</name>
    <message>
      <source>Learning from right answers</source>
      <translation>从正确答案中学习</translation>
    </message>
    <message>
      <source>Each dot is a house that was really sold. We know its size, and we know the right answer: its price.
Learning a rule from examples that come with their answers is supervised learning.</source>
      <translation>每个点都是一套真实成交的房子。我们知道它的面积，也知道正确答案：它的价格。
从带答案的样本中学出规律，就叫监督学习。</translation>
    </message>
    <message>
      <source>Which way will the best line slope, and will it touch every dot?</source>
      <translation>最佳直线朝哪个方向倾斜？它会穿过每一个点吗？</translation>
    </message>
    <message>
      <source>Upward: another 1,000 ft² adds {theta(1)} thousand dollars. It misses nearly every dot, since size is not all that sets a price.</source>
      <translation>向上：面积每增加 1,000 平方英尺，价格增加 {theta(1)} 千美元。它几乎不穿过任何点，因为决定房价的不只是面积。</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>y is</source>
      <translation>y 是</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>例子</translation>
    </message>
    <message>
      <source>Regression</source>
      <translation>回归</translation>
    </message>
    <message>
      <source>an amount</source>
      <translation>一个数值</translation>
    </message>
    <message>
      <source>a price</source>
      <translation>价格</translation>
    </message>
    <message>
      <source>Classification</source>
      <translation>分类</translation>
    </message>
    <message>
      <source>a class</source>
      <translation>一个类别</translation>
    </message>
    <message>
      <source>benign or malignant</source>
      <translation>良性或恶性</translation>
    </message>
    <message>
      <source>Amounts and classes</source>
      <translation>数值与类别</translation>
    </message>
    <message>
      <source>Here each dot is a tumour, and its answer is one of two words.</source>
      <translation>这里每个点是一个肿瘤，它的答案是两个词之一。</translation>
    </message>
    <message>
      <source>Which kind of task is this? And which is forecasting tomorrow’s rainfall?</source>
      <translation>这是哪一类任务？预报明天的降雨量呢？</translation>
    </message>
    <message>
      <source>This is classification, with {classes} classes. Rainfall is an amount, so that is regression.</source>
      <translation>这是分类，共有 {classes} 个类别。降雨量是数值，所以那是回归。</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>记号</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>Here</source>
      <translation>此处</translation>
    </message>
    <message>
      <source>examples</source>
      <translation>样本数</translation>
    </message>
    <message>
      <source>input of row i</source>
      <translation>第 i 行的输入</translation>
    </message>
    <message>
      <source>its answer</source>
      <translation>它的答案</translation>
    </message>
    <message>
      <source>Names for the data</source>
      <translation>数据的记号</translation>
    </message>
    <message>
      <source>The table and the plot are one training set. Click a row, and its dot lights up.</source>
      <translation>表格和图是同一个训练集。点一行，对应的点就会亮起。</translation>
    </message>
    <message>
      <source>Row {i} is lit. What is (x⁽¹⁾, y⁽¹⁾)?</source>
      <translation>现在亮着的是第 {i} 行。(x⁽¹⁾, y⁽¹⁾) 是多少？</translation>
    </message>
    <message>
      <source>({x(1)}, {y(1)}). The raised number picks a row. It is not a power.</source>
      <translation>({x(1)}, {y(1)})。上标表示第几行，不是乘方。</translation>
    </message>
    <message>
      <source>training set</source>
      <translation>训练集</translation>
    </message>
    <message>
      <source>learning algorithm</source>
      <translation>学习算法</translation>
    </message>
    <message>
      <source>h: size → price</source>
      <translation>h：面积 → 价格</translation>
    </message>
    <message>
      <source>From examples to a hypothesis</source>
      <translation>从样本到假设函数</translation>
    </message>
    <message>
      <source>A learning algorithm reads the training set and hands back a function h, the hypothesis. Give h a size, and it gives you a price.</source>
      <translation>学习算法读入训练集，交出一个函数 h，叫作假设函数。给 h 一个面积，它就给出一个价格。</translation>
    </message>
    <message>
      <source>The algorithm starts from a poor guess. What will it change: the dots or the line?</source>
      <translation>算法从一个糟糕的猜测出发。它会改变什么：点，还是直线？</translation>
    </message>
    <message>
      <source>Only the line. Learning is a search for good values of its {parameters} parameters.</source>
      <translation>只改变直线。学习就是为它的 {parameters} 个参数寻找好的取值。</translation>
    </message>
    <message>
      <source>Two knobs on a line</source>
      <translation>直线的两个旋钮</translation>
    </message>
    <message>
      <source>Our first hypothesis is a straight line, with two parameters. Try both sliders.</source>
      <translation>我们的第一个假设函数是一条直线，有两个参数。试试这两个滑块。</translation>
    </message>
    <message>
      <source>Which one lifts the line without turning it?</source>
      <translation>哪一个只抬高直线而不转动它？</translation>
    </message>
    <message>
      <source>θ₀ does: it is the height at x = 0, now {h(0)}. θ₁ is the slope: each step of 1 in x adds {theta(1)}.</source>
      <translation>是 θ₀：它是 x = 0 处的高度，现在为 {h(0)}。θ₁ 是斜率：x 每增加 1，h 增加 {theta(1)}。</translation>
    </message>
    <message>
      <source>A house that is not in the data</source>
      <translation>一套不在数据里的房子</translation>
    </message>
    <message>
      <source>A friend is selling a house of {query} thousand ft². Go up from that size to the line, and read off the price. You can drag the purple marker.</source>
      <translation>朋友要卖一套 {query} 千平方英尺的房子。从这个面积向上走到直线，读出价格。紫色的查询点可以拖动。</translation>
    </message>
    <message>
      <source>From the dots alone, what price would you ask?</source>
      <translation>只看这些点，你会开价多少？</translation>
    </message>
    <message>
      <source>The line says {theta(0)} + {theta(1)} × {query} = {h} thousand dollars.</source>
      <translation>直线给出 {theta(0)} + {theta(1)} × {query} = {h} 千美元。</translation>
    </message>
    <message>
      <source>Be the algorithm</source>
      <translation>你来当算法</translation>
    </message>
    <message>
      <source>The thin segments are the line’s errors. Move the sliders, or drag the line itself.</source>
      <translation>细线段是直线的误差。移动滑块，或直接拖动直线。</translation>
    </message>
    <message>
      <source>Fit the line by hand, to within 10% of the best score. You are {above} above it.</source>
      <translation>手动拟合直线，使得分与最优相差不到 10%。你现在高出 {above}。</translation>
    </message>
    <message>
      <source>You judged it by eye. The next lesson turns that judgement into one number.</source>
      <translation>你是凭眼睛判断的。下一课把这种判断变成一个数。</translation>
    </message>
    <message>
      <source>1. A model</source>
      <translation>1. 模型</translation>
    </message>
    <message>
      <source>What it means to learn from examples, and what a hypothesis is.</source>
      <translation>什么叫从样本中学习，什么是假设函数。</translation>
    </message>
    <message>
      <source>How wrong is a line?</source>
      <translation>一条直线错了多少？</translation>
    </message>
    <message>
      <source>Take three points, (1, 1), (2, 2) and (3, 3), and a line through the origin. Each error is a vertical segment: what h says, less what is true.</source>
      <translation>取三个点 (1, 1)、(2, 2)、(3, 3) 和一条过原点的直线。每个误差是一条竖直线段：h 的预测值减去真实值。</translation>
    </message>
    <message>
      <source>Why vertical, and not the shortest way to the line?</source>
      <translation>为什么是竖直距离，而不是到直线的最短距离？</translation>
    </message>
    <message>
      <source>x is given, and only y is guessed. At x = 2 we say {h(2)}, and the truth is {y(2)}.</source>
      <translation>因为 x 是已知的，要猜的只有 y。在 x = 2 处我们猜 {h(2)}，真实值是 {y(2)}。</translation>
    </message>
    <message>
      <source>Square them, and average</source>
      <translation>平方，再平均</translation>
    </message>
    <message>
      <source>Squares are never negative, so errors cannot cancel, and one large miss counts for more than several small ones.</source>
      <translation>平方不会是负数，所以误差不会相互抵消；而且一个大误差比几个小误差更严重。</translation>
    </message>
    <message>
      <source>Why divide by 2m?</source>
      <translation>为什么要除以 2m？</translation>
    </message>
    <message>
      <source>m = {m} makes it a mean, so more data do not look worse. The 2 cancels when we differentiate. Neither moves the best θ. Here J = {J}.</source>
      <translation>除以 m = {m} 得到平均值，数据多不会显得更差；2 在求导时正好消去。两者都不改变最优的 θ。此处 J = {J}。</translation>
    </message>
    <message>
      <source>One line, one number</source>
      <translation>一条直线，一个数</translation>
    </message>
    <message>
      <source>Every slope gets a cost of its own. Move the slider, and each value that you try leaves a dot.</source>
      <translation>每个斜率都有自己的代价。移动滑块，每试一个值就留下一个点。</translation>
    </message>
    <message>
      <source>What is J at θ₁ = 1.5?</source>
      <translation>θ₁ = 1.5 时 J 是多少？</translation>
    </message>
    <message>
      <source>{J(1.5)}, the same as at 0.5. The errors are as large, but on the other side.</source>
      <translation>是 {J(1.5)}，与 0.5 时相同。误差一样大，只是方向相反。</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>a value of x</source>
      <translation>x 的一个值</translation>
    </message>
    <message>
      <source>a guess at y</source>
      <translation>对 y 的预测</translation>
    </message>
    <message>
      <source>a whole line</source>
      <translation>一整条直线</translation>
    </message>
    <message>
      <source>its cost</source>
      <translation>它的代价</translation>
    </message>
    <message>
      <source>Two functions, two pictures</source>
      <translation>两个函数，两幅图</translation>
    </message>
    <message>
      <source>h is a function of x, with θ₁ held still. J is a function of θ₁, with the data held still.</source>
      <translation>h 是 x 的函数，θ₁ 固定不动。J 是 θ₁ 的函数，数据固定不动。</translation>
    </message>
    <message>
      <source>What does the whole orange line become in the picture of J?</source>
      <translation>整条橙色直线在 J 的图里变成了什么？</translation>
    </message>
    <message>
      <source>A single point: the ball at θ₁ = {theta(0)}, J = {J}.</source>
      <translation>一个点：位于 θ₁ = {theta(0)}、J = {J} 的小球。</translation>
    </message>
    <message>
      <source>The lowest J is the best line</source>
      <translation>J 最低处就是最佳直线</translation>
    </message>
    <message>
      <source>“Fit the data” now has an exact meaning: find the θ that makes J as small as it can be.</source>
      <translation>“拟合数据”现在有了确切的含义：找到使 J 最小的 θ。</translation>
    </message>
    <message>
      <source>What will the line do as the ball rolls to the bottom?</source>
      <translation>小球滚向谷底时，直线会怎样？</translation>
    </message>
    <message>
      <source>It swings onto the points. At θ₁ = {theta(0)} every error is gone, and J is 0.</source>
      <translation>它转到这些点上。在 θ₁ = {theta(0)} 处所有误差都消失，J 为 0。</translation>
    </message>
    <message>
      <source>Find the bottom in the dark</source>
      <translation>摸黑找谷底</translation>
    </message>
    <message>
      <source>These are the houses again, with a line through the origin. The curve of J is hidden, and you see only the values that you try.</source>
      <translation>还是那些房子，直线过原点。J 的曲线被藏起来了，你只能看到试过的值。</translation>
    </message>
    <message>
      <source>Get J within 5% of its minimum. It is {J} now.</source>
      <translation>使 J 与最小值相差不到 5%。现在是 {J}。</translation>
    </message>
    <message>
      <source>The minimum is {J_min}, not 0: no line fits real data perfectly.</source>
      <translation>最小值是 {J_min}，不是 0：没有直线能完美拟合真实数据。</translation>
    </message>
    <message>
      <source>2. The cost of one parameter</source>
      <translation>2. 单个参数的代价</translation>
    </message>
    <message>
      <source>One number says how badly a line fits.</source>
      <translation>用一个数衡量直线拟合得有多差。</translation>
    </message>
    <message>
      <source>Two parameters make a bowl</source>
      <translation>两个参数构成一只碗</translation>
    </message>
    <message>
      <source>Let θ₀ move as well. Each pair (θ₀, θ₁) is a spot on the floor, and J is the height above it. Drag the surface to turn it.</source>
      <translation>让 θ₀ 也动起来。每一对 (θ₀, θ₁) 是地面上的一个位置，J 是它上方的高度。拖动曲面可以旋转它。</translation>
    </message>
    <message>
      <source>Where on this surface is the best line?</source>
      <translation>最佳直线在这个曲面的什么位置？</translation>
    </message>
    <message>
      <source>At the very bottom: θ₀ = {theta(0)} and θ₁ = {theta(1)}, where J = {J}.</source>
      <translation>在最底部：θ₀ = {theta(0)}，θ₁ = {theta(1)}，那里 J = {J}。</translation>
    </message>
    <message>
      <source>The bowl from above</source>
      <translation>从上往下看这只碗</translation>
    </message>
    <message>
      <source>Slice the bowl at several heights and look straight down, as a map shows a hill. The rings are contours. Point at either picture, and the other follows.</source>
      <translation>把碗按不同高度切开，再垂直往下看，就像地图画山一样。这些圈就是等高线。指向任一幅图，另一幅会跟着动。</translation>
    </message>
    <message>
      <source>The ball rolls downhill. How does that look on the map?</source>
      <translation>小球向下滚。这在等高线图上是什么样子？</translation>
    </message>
    <message>
      <source>It crosses ring after ring toward the middle, as J falls from {J_after(0)} to {J}.</source>
      <translation>它穿过一圈又一圈，走向中心，J 从 {J_after(0)} 降到 {J}。</translation>
    </message>
    <message>
      <source>Different lines, equal cost</source>
      <translation>不同的直线，相同的代价</translation>
    </message>
    <message>
      <source>Each coloured dot on the map is the line of that colour. All of them lie on the ring through the orange ball.</source>
      <translation>图上每个彩色的点对应同色的直线。它们都在经过橙色小球的那一圈上。</translation>
    </message>
    <message>
      <source>Which of these lines has the lowest J?</source>
      <translation>这些直线中哪一条的 J 最低？</translation>
    </message>
    <message>
      <source>None. One ellipse is one height, so each has J = {J}. They are wrong in different ways, by the same amount.</source>
      <translation>都一样。同一个椭圆就是同一高度，每条的 J 都是 {J}。它们错的方式不同，错的程度相同。</translation>
    </message>
    <message>
      <source>A bad line is far out</source>
      <translation>差的直线离中心远</translation>
    </message>
    <message>
      <source>The line that we start with says that larger houses are cheaper. Its J is {J_after(0)}.</source>
      <translation>起初的这条直线说房子越大越便宜。它的 J 是 {J_after(0)}。</translation>
    </message>
    <message>
      <source>As the ball nears the centre, what happens to the errors?</source>
      <translation>小球靠近中心时，误差会怎样？</translation>
    </message>
    <message>
      <source>They shrink, and the line turns to follow the dots. At the centre J is {J}, down from {J_after(0)}.</source>
      <translation>误差缩小，直线转过来贴合这些点。在中心处 J 从 {J_after(0)} 降到了 {J}。</translation>
    </message>
    <message>
      <source>Steer by the map</source>
      <translation>看图找路</translation>
    </message>
    <message>
      <source>This time the data are hidden. Use the sliders and the rings alone.</source>
      <translation>这一次数据被藏起来了。只用滑块和等高线。</translation>
    </message>
    <message>
      <source>Bring the ball to within 3% of the lowest J. You are {above} above it.</source>
      <translation>把小球移到与最低 J 相差不到 3% 的地方。你现在高出 {above}。</translation>
    </message>
    <message>
      <source>You had to move both sliders together, because the valley runs at a slant.</source>
      <translation>你必须同时移动两个滑块，因为山谷是斜着的。</translation>
    </message>
    <message>
      <source>3. The bowl and its contours</source>
      <translation>3. 碗形曲面与等高线</translation>
    </message>
    <message>
      <source>With two parameters, the cost is a landscape.</source>
      <translation>有两个参数时，代价就是一片地形。</translation>
    </message>
    <message>
      <source>Look around, then step</source>
      <translation>环顾四周，再迈一步</translation>
    </message>
    <message>
      <source>You stand on a hillside in fog. Feel the slope in every direction, take a short step the steepest way down, and do it again. The compass shows those slopes.</source>
      <translation>你站在雾中的山坡上。感受每个方向的坡度，朝最陡的下坡方向迈一小步，然后重复。罗盘显示的就是这些坡度。</translation>
    </message>
    <message>
      <source>Will the path be a straight line to the bottom?</source>
      <translation>这条路会是一条直通谷底的直线吗？</translation>
    </message>
    <message>
      <source>No. Each step knows only the ground underfoot, so the path bends. After {step} steps it rests at the bottom of the nearer valley.</source>
      <translation>不会。每一步只知道脚下的地形，所以路会弯。{step} 步之后，它停在较近那个山谷的谷底。</translation>
    </message>
    <message>
      <source>The update rule</source>
      <translation>更新规则</translation>
    </message>
    <message>
      <source>The derivative is the slope, and α sets the length of the step. For a line, the derivative is the mean of error × x, with x₀ = 1.</source>
      <translation>导数就是坡度，α 决定步长。对直线来说，导数是“误差 × x”的平均值，其中 x₀ = 1。</translation>
    </message>
    <message>
      <source>The ball is right of the minimum. What sign has the slope, and which way does θ₁ go?</source>
      <translation>小球在最小值右边。斜率是正还是负？θ₁ 往哪边走？</translation>
    </message>
    <message>
      <source>Positive. Taking it away moves θ₁ left, to {theta(0)}.</source>
      <translation>是正的。减去它使 θ₁ 向左走，直到 {theta(0)}。</translation>
    </message>
    <message>
      <source>From the other side</source>
      <translation>从另一侧出发</translation>
    </message>
    <message>
      <source>Now the ball starts left of the minimum, where the slope is negative. The rule is just the same, minus sign and all.</source>
      <translation>现在小球从最小值左边出发，那里斜率是负的。规则完全一样，包括那个减号。</translation>
    </message>
    <message>
      <source>Does the minus sign now push θ₁ the wrong way?</source>
      <translation>这个减号现在会把 θ₁ 推向错误的方向吗？</translation>
    </message>
    <message>
      <source>No. Taking away a negative number adds, so θ₁ goes right, to {theta(0)}. From either side, it goes downhill.</source>
      <translation>不会。减去负数就是加，所以 θ₁ 向右走，直到 {theta(0)}。无论从哪边出发，它都在下坡。</translation>
    </message>
    <message>
      <source>Steps shrink by themselves</source>
      <translation>步子自己会变小</translation>
    </message>
    <message>
      <source>α stays at {alpha} for the whole run. Watch the gaps between the dots.</source>
      <translation>整个过程中 α 一直是 {alpha}。注意看各点之间的间隔。</translation>
    </message>
    <message>
      <source>Must we lower α so as not to overshoot at the end?</source>
      <translation>为了最后不冲过头，我们必须调小 α 吗？</translation>
    </message>
    <message>
      <source>No. The slope fades near the bottom, and the step with it: the first is {stride(1)} long, and the tenth {stride(10)}.</source>
      <translation>不必。靠近谷底时坡度变缓，步子也随之变小：第一步长 {stride(1)}，第十步只有 {stride(10)}。</translation>
    </message>
    <message>
      <source>Already at the bottom</source>
      <translation>已经在谷底</translation>
    </message>
    <message>
      <source>Suppose that we start right at the minimum, with a huge α = {alpha}.</source>
      <translation>假设我们恰好从最小值出发，而且 α = {alpha} 非常大。</translation>
    </message>
    <message>
      <source>How far does the first step go?</source>
      <translation>第一步会走多远？</translation>
    </message>
    <message>
      <source>Nowhere. The tangent is level, and α times a slope of 0 is 0. θ₁ stays at {theta(0)}.</source>
      <translation>一点也不走。切线是水平的，α 乘以 0 还是 0。θ₁ 停在 {theta(0)}。</translation>
    </message>
    <message>
      <source>Update all θ at once</source>
      <translation>同时更新所有 θ</translation>
    </message>
    <message>
      <source>Work out every derivative first, and only then change any θ. Runner 1 does that. Runner 2 changes θ₀, and uses the new θ₀ for θ₁’s derivative.</source>
      <translation>先算出所有导数，再改变 θ。1 号就是这样做的。2 号先改 θ₀，再用新的 θ₀ 去算 θ₁ 的导数。</translation>
    </message>
    <message>
      <source>Will they take the same path?</source>
      <translation>它们会走同一条路吗？</translation>
    </message>
    <message>
      <source>No. After {step} steps θ₀ is {theta(0)#1} for one and {theta(0)#2} for the other. Runner 2 may get there, but it is not gradient descent.</source>
      <translation>不会。{step} 步之后，一个的 θ₀ 是 {theta(0)#1}，另一个是 {theta(0)#2}。2 号也许能到达，但它不是梯度下降。</translation>
    </message>
    <message>
      <source>Why it is called “batch”</source>
      <translation>为什么叫“批量”</translation>
    </message>
    <message>
      <source>The derivative is a sum over the whole training set, the whole batch. The table works one step out by hand, a line for each example.</source>
      <translation>导数是对整个训练集（整批数据）求和。表格逐行手算了一步，每个样本一行。</translation>
    </message>
    <message>
      <source>There are {m} houses. How many rows will ten steps read?</source>
      <translation>共有 {m} 套房子。十步要读多少行？</translation>
    </message>
    <message>
      <source>{rows_read}: every row, at every step.</source>
      <translation>{rows_read} 行：每一步都要读每一行。</translation>
    </message>
    <message>
      <source>When to stop</source>
      <translation>何时停止</translation>
    </message>
    <message>
      <source>In practice we cannot see the minimum. A common rule is to stop once a step lowers J by less than some small amount. Here that is 1.</source>
      <translation>实际中我们看不到最小值。常用的规则是：当一步使 J 的下降小于某个小量时就停止。这里取 1。</translation>
    </message>
    <message>
      <source>Will the ball be at the minimum when it stops?</source>
      <translation>停下时小球会在最小值处吗？</translation>
    </message>
    <message>
      <source>Not quite. It stops at step {step}, with J still {above} too high. A gentle valley looks like a bottom, so look at the curve as well.</source>
      <translation>还差一点。它在第 {step} 步停下，J 仍高出 {above}。平缓的山谷看起来像谷底，所以还要看曲线。</translation>
    </message>
    <message>
      <source>Get there quickly</source>
      <translation>尽快到达</translation>
    </message>
    <message>
      <source>Choose α, and press Space to run. Each step multiplies the distance that is left by the same factor.</source>
      <translation>选好 α，按空格键运行。每一步都把剩余的距离乘以同一个系数。</translation>
    </message>
    <message>
      <source>Make descent converge in under 20 steps.</source>
      <translation>让梯度下降在 20 步之内收敛。</translation>
    </message>
    <message>
      <source>{step} steps, with α = {alpha}. The next lesson is about that choice.</source>
      <translation>用了 {step} 步，α = {alpha}。下一课就讲怎么选它。</translation>
    </message>
    <message>
      <source>4. Gradient descent</source>
      <translation>4. 梯度下降</translation>
    </message>
    <message>
      <source>An algorithm that finds the bottom by feeling the slope.</source>
      <translation>靠感受坡度找到谷底的算法。</translation>
    </message>
    <message>
      <source>Too small</source>
      <translation>太小</translation>
    </message>
    <message>
      <source>α, the learning rate, multiplies every step. Here it is only {alpha}.</source>
      <translation>学习率 α 乘在每一步上。这里它只有 {alpha}。</translation>
    </message>
    <message>
      <source>How far will 60 steps get?</source>
      <translation>60 步能走多远？</translation>
    </message>
    <message>
      <source>θ₁ has crept to {theta(0)}, and belongs at 1. It would get there, but we pay for every step.</source>
      <translation>θ₁ 只挪到了 {theta(0)}，而目标是 1。它终究会到，但每一步都有成本。</translation>
    </message>
    <message>
      <source>About right</source>
      <translation>恰到好处</translation>
    </message>
    <message>
      <source>The same start, with α = {alpha}.</source>
      <translation>同样的起点，α = {alpha}。</translation>
    </message>
    <message>
      <source>What shape will the cost curve have?</source>
      <translation>代价曲线会是什么形状？</translation>
    </message>
    <message>
      <source>It drops fast and then lies flat. Five steps take J from {J_after(0)} to {J_after(5)}.</source>
      <translation>先迅速下降，然后变平。五步就使 J 从 {J_after(0)} 降到 {J_after(5)}。</translation>
    </message>
    <message>
      <source>Large: it oscillates</source>
      <translation>偏大：来回振荡</translation>
    </message>
    <message>
      <source>With α = {alpha}, a step is longer than the way to the bottom.</source>
      <translation>当 α = {alpha} 时，一步比到谷底的距离还长。</translation>
    </message>
    <message>
      <source>Can it still get there?</source>
      <translation>它还能到达吗？</translation>
    </message>
    <message>
      <source>Yes, as it lands a little lower each time. That holds for any α under {limit}.</source>
      <translation>能，因为每次落点都低一点。只要 α 小于 {limit}，就是如此。</translation>
    </message>
    <message>
      <source>Too large: it diverges</source>
      <translation>太大：发散</translation>
    </message>
    <message>
      <source>Only a little more: α = {alpha}. Every step still sets off downhill.</source>
      <translation>只再大一点：α = {alpha}。每一步出发时仍然朝着下坡方向。</translation>
    </message>
    <message>
      <source>Does J go down?</source>
      <translation>J 会下降吗？</translation>
    </message>
    <message>
      <source>It rises, from {J_after(0)} to {J}. Each step overshoots to a steeper place, which makes the next one longer still.</source>
      <translation>它上升了，从 {J_after(0)} 到 {J}。每一步都冲到更陡的地方，使下一步更长。</translation>
    </message>
    <message>
      <source>Runner</source>
      <translation>选手</translation>
    </message>
    <message>
      <source>Try a few, ten times apart</source>
      <translation>相隔十倍试几个</translation>
    </message>
    <message>
      <source>Nobody knows the right α beforehand. Run a few for a short while, and plot J against the step.</source>
      <translation>没有人事先知道合适的 α。选几个各跑一小段，画出 J 随步数的变化。</translation>
    </message>
    <message>
      <source>Which would you keep?</source>
      <translation>你会留下哪一个？</translation>
    </message>
    <message>
      <source>{alpha#3}: the largest under which J falls at every step. Next, try three times that.</source>
      <translation>{alpha#3}：它是能让 J 每步都下降的最大的一个。接下来可以试它的三倍。</translation>
    </message>
    <message>
      <source>Means</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>falls, then is flat</source>
      <translation>下降后变平</translation>
    </message>
    <message>
      <source>converged</source>
      <translation>已收敛</translation>
    </message>
    <message>
      <source>falls slowly</source>
      <translation>下降缓慢</translation>
    </message>
    <message>
      <source>α is too small</source>
      <translation>α 太小</translation>
    </message>
    <message>
      <source>rises</source>
      <translation>上升</translation>
    </message>
    <message>
      <source>α is too large, or a bug</source>
      <translation>α 太大，或程序有错</translation>
    </message>
    <message>
      <source>Reading the cost curve</source>
      <translation>读懂代价曲线</translation>
    </message>
    <message>
      <source>With many parameters you cannot draw the bowl. You can always draw this.</source>
      <translation>参数很多时画不出碗形曲面，但这条曲线总能画出来。</translation>
    </message>
    <message>
      <source>What is wrong with this run?</source>
      <translation>这次运行出了什么问题？</translation>
    </message>
    <message>
      <source>α = {alpha} is over this bowl’s limit of {limit}. Lower it on the slider.</source>
      <translation>α = {alpha} 超过了这只碗的上限 {limit}。用滑块把它调小。</translation>
    </message>
    <message>
      <source>AdaGrad adapts the rate</source>
      <translation>AdaGrad 自动调整学习率</translation>
    </message>
    <message>
      <source>One α must suit the steep wall and the gentle floor at once. AdaGrad, runner 2, divides each θⱼ’s rate by the slopes gⱼ that it has met so far.</source>
      <translation>一个 α 必须同时适应陡壁和缓坡。AdaGrad（2 号）用每个 θⱼ 迄今遇到的坡度 gⱼ 去除它的学习率。</translation>
    </message>
    <message>
      <source>Which gets down this ravine sooner?</source>
      <translation>哪一个更快走到峡谷底部？</translation>
    </message>
    <message>
      <source>AdaGrad: J = {J#2} against {J#1}. The steep direction got a small rate, and the gentle one a large rate.</source>
      <translation>AdaGrad：J = {J#2}，而对方是 {J#1}。陡的方向得到小学习率，缓的方向得到大学习率。</translation>
    </message>
    <message>
      <source>Tune it yourself</source>
      <translation>自己来调</translation>
    </message>
    <message>
      <source>Choose α, and press Space to run. The best is close to the edge.</source>
      <translation>选好 α，按空格键运行。最好的值就在边缘附近。</translation>
    </message>
    <message>
      <source>Make descent converge in under 1,000 steps.</source>
      <translation>让梯度下降在 1,000 步之内收敛。</translation>
    </message>
    <message>
      <source>{step} steps, with α = {alpha}. The limit is {limit}.</source>
      <translation>用了 {step} 步，α = {alpha}。上限是 {limit}。</translation>
    </message>
    <message>
      <source>5. The learning rate</source>
      <translation>5. 学习率</translation>
    </message>
    <message>
      <source>Too small, too large, and how to tell from the cost curve.</source>
      <translation>太小、太大，以及如何从代价曲线看出来。</translation>
    </message>
    <message>
      <source>A landscape with two valleys</source>
      <translation>有两个山谷的地形</translation>
    </message>
    <message>
      <source>Some costs have more than one hollow. Descent stops in any of them, since the ground there is level.</source>
      <translation>有些代价函数不止一个洼地。梯度下降会停在其中任何一个里，因为那里的地面是平的。</translation>
    </message>
    <message>
      <source>The ball starts near the ridge. Which valley gets it?</source>
      <translation>小球从山脊附近出发。它会落进哪个山谷？</translation>
    </message>
    <message>
      <source>The left one, at x = {theta(0)}. It is the deeper, with J = {J}.</source>
      <translation>左边那个，在 x = {theta(0)} 处。它更深，J = {J}。</translation>
    </message>
    <message>
      <source>One pace to the right</source>
      <translation>向右挪一小步</translation>
    </message>
    <message>
      <source>The dotted path is the last run. The new start is only a little way from it.</source>
      <translation>虚线是上一次运行的路径。新起点离它只有一点点远。</translation>
    </message>
    <message>
      <source>Will it end in the same place?</source>
      <translation>它会停在同一个地方吗？</translation>
    </message>
    <message>
      <source>No. It rests at J = {J}, though J is {J_min} next door. That is a local minimum, and descent cannot tell.</source>
      <translation>不会。它停在 J = {J}，而隔壁的 J 是 {J_min}。这是局部最小值，梯度下降自己无从知道。</translation>
    </message>
    <message>
      <source>Every start at once</source>
      <translation>一次看遍所有起点</translation>
    </message>
    <message>
      <source>Each spot is coloured by the minimum that descent reaches from it. Click anywhere to test that.</source>
      <translation>每个位置的颜色表示从那里出发会到达哪个最小值。随便点一处来验证。</translation>
    </message>
    <message>
      <source>Where does a tiny change of start matter most?</source>
      <translation>在哪里起点的微小变化影响最大？</translation>
    </message>
    <message>
      <source>On the borders, which are ridges. This start ends at ({theta(0)}, {theta(1)}).</source>
      <translation>在边界上，也就是山脊上。这个起点最终到达 ({theta(0)}, {theta(1)})。</translation>
    </message>
    <message>
      <source>A line’s cost is convex</source>
      <translation>直线的代价函数是凸的</translation>
    </message>
    <message>
      <source>Squared error on a line always makes one bowl, with no dents. Such a function is called convex. The dotted run came from the far side.</source>
      <translation>直线的平方误差总是构成一只没有凹坑的碗。这样的函数叫凸函数。虚线那次运行是从另一侧出发的。</translation>
    </message>
    <message>
      <source>Does the start matter here?</source>
      <translation>在这里起点重要吗？</translation>
    </message>
    <message>
      <source>Only for the time it takes. Every start ends at ({theta(0)}, {theta(1)}), the one global minimum.</source>
      <translation>只影响所需的时间。任何起点都到达 ({theta(0)}, {theta(1)})，即唯一的全局最小值。</translation>
    </message>
    <message>
      <source>Find the deepest dent</source>
      <translation>找到最深的凹坑</translation>
    </message>
    <message>
      <source>This bowl is covered in dents. Click the map to start a run from there.</source>
      <translation>这只碗布满凹坑。点击等高线图，就从那里开始运行。</translation>
    </message>
    <message>
      <source>Start where J is over 1, and end at the global minimum. At your start, J is {J_after(0)}.</source>
      <translation>从 J 大于 1 的地方出发，最终到达全局最小值。你的起点处 J 为 {J_after(0)}。</translation>
    </message>
    <message>
      <source>You picked the right basin by eye. A program has no eyes, so it tries several starts and keeps the best.</source>
      <translation>你凭眼睛选对了山谷。程序没有眼睛，所以它会试多个起点，留下最好的。</translation>
    </message>
    <message>
      <source>6. Local minima</source>
      <translation>6. 局部最小值</translation>
    </message>
    <message>
      <source>Where you start can decide where you end, but not for a line.</source>
      <translation>起点可能决定终点，但直线拟合不会。</translation>
    </message>
    <message>
      <source>Size and bedrooms</source>
      <translation>面积与卧室数</translation>
    </message>
    <message>
      <source>A price depends on more than size. With n = {n} features, each house is a point in space, and each feature gets a θ of its own. Drag to turn the picture.</source>
      <translation>房价不只取决于面积。有 n = {n} 个特征时，每套房子是空间中的一个点，每个特征各有一个 θ。拖动可以旋转画面。</translation>
    </message>
    <message>
      <source>With one feature h was a line. What is it now?</source>
      <translation>一个特征时 h 是直线。现在它是什么？</translation>
    </message>
    <message>
      <source>A plane. It changes by {theta(1)} for each 1,000 ft², and by {theta(2)} for each bedroom at the same size.</source>
      <translation>一个平面。面积每增加 1,000 平方英尺它变化 {theta(1)}；面积不变时每多一间卧室变化 {theta(2)}。</translation>
    </message>
    <message>
      <source>One formula for any n</source>
      <translation>一个公式适用于任何 n</translation>
    </message>
    <message>
      <source>Give every example an extra feature x₀ = 1. Then θ₀ is no longer special, and h is one inner product.</source>
      <translation>给每个样本加一个特征 x₀ = 1。这样 θ₀ 就不再特殊，h 就是一个内积。</translation>
    </message>
    <message>
      <source>How does the table give the prediction for this house?</source>
      <translation>怎样由这张表算出这套房子的预测值？</translation>
    </message>
    <message>
      <source>Multiply down each column and add: {h}.</source>
      <translation>每一列上下相乘再相加：{h}。</translation>
    </message>
    <message>
      <source>Unequal ranges make a ravine</source>
      <translation>范围悬殊造成峡谷</translation>
    </message>
    <message>
      <source>Here x₁ spans {range(1)} and x₂ only {range(2)}. So J is far more sensitive to θ₁ than to θ₂, and its contours are long and thin.</source>
      <translation>这里 x₁ 的范围是 {range(1)}，而 x₂ 只有 {range(2)}。所以 J 对 θ₁ 远比对 θ₂ 敏感，等高线又长又扁。</translation>
    </message>
    <message>
      <source>How will descent cross this valley?</source>
      <translation>梯度下降会怎样穿过这个山谷？</translation>
    </message>
    <message>
      <source>In a slow zigzag. The steep walls keep α small, so after {step} steps J is still {above} too high.</source>
      <translation>缓慢地走之字形。陡壁迫使 α 很小，所以 {step} 步之后 J 仍高出 {above}。</translation>
    </message>
    <message>
      <source>Scale the features</source>
      <translation>缩放特征</translation>
    </message>
    <message>
      <source>Take away each feature’s mean μ, and divide by s: its standard deviation, or its range, max − min. All features are then about as wide.</source>
      <translation>每个特征减去它的均值 μ，再除以 s：标准差，或者极差（最大值 − 最小值）。这样所有特征的宽度就差不多了。</translation>
    </message>
    <message>
      <source>The same data, scaled. What does the path look like now?</source>
      <translation>同样的数据，经过缩放。现在路径是什么样？</translation>
    </message>
    <message>
      <source>Nearly straight, across a nearly round bowl. It converges in {step} steps.</source>
      <translation>几乎是直线，穿过一只几乎是圆形的碗。{step} 步就收敛了。</translation>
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
      <source>Scale the query too</source>
      <translation>查询也要缩放</translation>
    </message>
    <message>
      <source>θ was learnt on scaled features, so a new house must be scaled with the training set’s own μ and s.</source>
      <translation>θ 是在缩放后的特征上学到的，所以新房子也必须用训练集的 μ 和 s 来缩放。</translation>
    </message>
    <message>
      <source>Which two numbers stand for this house, once it is scaled?</source>
      <translation>缩放之后，这套房子由哪两个数表示？</translation>
    </message>
    <message>
      <source>{scaled_query(1)} and {scaled_query(2)}, which gives a price of {h}. Forgetting this is a classic slip.</source>
      <translation>{scaled_query(1)} 和 {scaled_query(2)}，得到价格 {h}。忘记这一步是典型错误。</translation>
    </message>
    <message>
      <source>Round the bowl</source>
      <translation>把碗变圆</translation>
    </message>
    <message>
      <source>Size and bedrooms again, unscaled. Change what you like below, and press Space.</source>
      <translation>还是面积和卧室数，未经缩放。随意调整下面的控件，然后按空格键。</translation>
    </message>
    <message>
      <source>Make descent converge in under 100 steps.</source>
      <translation>让梯度下降在 100 步之内收敛。</translation>
    </message>
    <message>
      <source>{step} steps. The plane is the same as before; only the way there is shorter.</source>
      <translation>用了 {step} 步。平面和之前一样，只是到达的路更短了。</translation>
    </message>
    <message>
      <source>7. Several features</source>
      <translation>7. 多个特征</translation>
    </message>
    <message>
      <source>More inputs, one formula, and why they should be scaled.</source>
      <translation>更多输入、同一个公式，以及为什么要做特征缩放。</translation>
    </message>
    <message>
      <source>The data as a matrix</source>
      <translation>把数据写成矩阵</translation>
    </message>
    <message>
      <source>Stack the examples as rows, each led by x₀ = 1. That is the design matrix X. The answers stack into a vector y.</source>
      <translation>把样本逐行堆起来，每行以 x₀ = 1 开头，这就是设计矩阵 X。答案堆成向量 y。</translation>
    </message>
    <message>
      <source>What shape is X, and what is Xθ?</source>
      <translation>X 的形状是什么？Xθ 又是什么？</translation>
    </message>
    <message>
      <source>X is {m} × {parameters}. Xθ is all {m} predictions at once.</source>
      <translation>X 是 {m} × {parameters} 的矩阵。Xθ 一次给出全部 {m} 个预测值。</translation>
    </message>
    <message>
      <source>J in matrix form</source>
      <translation>J 的矩阵形式</translation>
    </message>
    <message>
      <source>Xθ − y holds every error, one for each segment in the picture. A vector’s inner product with itself is the sum of its squares.</source>
      <translation>Xθ − y 包含所有误差，图中每条线段对应一个。向量与自身的内积就是各分量的平方和。</translation>
    </message>
    <message>
      <source>Is this a matrix, a vector or a number?</source>
      <translation>这是矩阵、向量还是一个数？</translation>
    </message>
    <message>
      <source>A number: 1 × {m} times {m} × 1. It is the same J as ever, now {J}.</source>
      <translation>一个数：1 × {m} 乘以 {m} × 1。它还是原来的 J，现在是 {J}。</translation>
    </message>
    <message>
      <source>Differentiating a matrix</source>
      <translation>对矩阵求导</translation>
    </message>
    <message>
      <source>A number equals its own trace, the sum of its diagonal. Traces have simple derivatives, and two of them give the whole gradient.</source>
      <translation>一个数等于它自己的迹（对角线之和）。迹的导数很简单，用两条就能得到整个梯度。</translation>
    </message>
    <message>
      <source>What is ∇J where the ball comes to rest?</source>
      <translation>小球停下的地方 ∇J 是多少？</translation>
    </message>
    <message>
      <source>Zero. So we need not walk there: we can solve ∇J = 0.</source>
      <translation>是零。所以不必一步步走过去：直接解 ∇J = 0 就行。</translation>
    </message>
    <message>
      <source>One jump</source>
      <translation>一步到位</translation>
    </message>
    <message>
      <source>∇J = 0 says XᵀXθ = Xᵀy. These are linear equations, so they can be solved outright. Runner 1 descends, and runner 2 solves.</source>
      <translation>∇J = 0 就是 XᵀXθ = Xᵀy。这是线性方程组，可以直接求解。1 号用梯度下降，2 号直接求解。</translation>
    </message>
    <message>
      <source>The features are not scaled. Does runner 2 suffer, and what α does it need?</source>
      <translation>特征没有缩放。2 号会受影响吗？它需要多大的 α？</translation>
    </message>
    <message>
      <source>It needs no α and no scaling. It takes {step#2} step, against {step#1}, to the same θ.</source>
      <translation>它不需要 α，也不需要缩放。它只用 {step#2} 步，而对方用了 {step#1} 步，得到同样的 θ。</translation>
    </message>
    <message>
      <source>Dependent features</source>
      <translation>线性相关的特征</translation>
    </message>
    <message>
      <source>Here x₂ is x₁ again, measured in other units. Then XᵀX is singular, and has no inverse.</source>
      <translation>这里 x₂ 其实就是 x₁，只是换了单位。于是 XᵀX 是奇异的，没有逆矩阵。</translation>
    </message>
    <message>
      <source>What has become of the bowl’s lowest point?</source>
      <translation>碗的最低点变成了什么？</translation>
    </message>
    <message>
      <source>It is a whole line: θ₁ can gain what θ₂ loses. Drop one of the features, or add a penalty λ, to get one best θ. Try λ.</source>
      <translation>变成了一整条线：θ₂ 少掉的可以由 θ₁ 补上。删掉一个特征，或加上惩罚 λ，就只有一个最优的 θ。试试 λ。</translation>
    </message>
    <message>
      <source>Too few rows</source>
      <translation>样本太少</translation>
    </message>
    <message>
      <source>XᵀX is also singular when there are fewer rows than parameters. Here {parameters} parameters have only {m} points to go by.</source>
      <translation>当样本数少于参数个数时，XᵀX 也是奇异的。这里 {parameters} 个参数只有 {m} 个点可以依据。</translation>
    </message>
    <message>
      <source>Can two different curves both have J = 0?</source>
      <translation>两条不同的曲线能同时使 J = 0 吗？</translation>
    </message>
    <message>
      <source>Endlessly many can. These two say {h#1} and {h#2} at x = {query}. Again, use fewer features, or λ.</source>
      <translation>有无穷多条。这两条在 x = {query} 处分别给出 {h#1} 和 {h#2}。同样，要么减少特征，要么用 λ。</translation>
    </message>
    <message>
      <source>Descent</source>
      <translation>梯度下降</translation>
    </message>
    <message>
      <source>Normal equation</source>
      <translation>正规方程</translation>
    </message>
    <message>
      <source>needs α</source>
      <translation>需要 α</translation>
    </message>
    <message>
      <source>no α</source>
      <translation>不需要 α</translation>
    </message>
    <message>
      <source>many cheap steps</source>
      <translation>很多步，每步便宜</translation>
    </message>
    <message>
      <source>one costly step</source>
      <translation>一步，但很贵</translation>
    </message>
    <message>
      <source>likes scaling</source>
      <translation>最好做缩放</translation>
    </message>
    <message>
      <source>no scaling</source>
      <translation>不必缩放</translation>
    </message>
    <message>
      <source>a step grows as n</source>
      <translation>每步用时按 n 增长</translation>
    </message>
    <message>
      <source>time grows as n³</source>
      <translation>用时按 n³ 增长</translation>
    </message>
    <message>
      <source>any smooth J</source>
      <translation>任何光滑的 J</translation>
    </message>
    <message>
      <source>linear regression only</source>
      <translation>只适用于线性回归</translation>
    </message>
    <message>
      <source>Which to use?</source>
      <translation>该用哪一个？</translation>
    </message>
    <message>
      <source>Both reach the same θ. The chart times them here and now, beside Newton’s method from lesson 13. The normal equation leads at these sizes, but n³ outgrows n in the end.</source>
      <translation>两者得到同样的 θ。图表在这台机器上实时测量它们的用时，并附上第 13 课的牛顿法。在这些规模下正规方程领先，但 n³ 终究会超过 n。</translation>
    </message>
    <message>
      <source>Why only linear regression?</source>
      <translation>为什么只适用于线性回归？</translation>
    </message>
    <message>
      <source>Only there is ∇J linear in θ. For other models, ∇J = 0 has no formula to solve it.</source>
      <translation>只有那时 ∇J 才是 θ 的线性函数。对其他模型，∇J = 0 没有求解公式。</translation>
    </message>
    <message>
      <source>Cure a singular matrix</source>
      <translation>治好奇异矩阵</translation>
    </message>
    <message>
      <source>The twin features again. λ adds to the diagonal of XᵀX, which gives it an inverse. But it also pulls the fit away from the data.</source>
      <translation>还是那两个孪生特征。λ 加在 XᵀX 的对角线上，使它可逆。但它也会把拟合拉离数据。</translation>
    </message>
    <message>
      <source>Use a λ of at least 1 that keeps the error under 0.6. It is {error} now.</source>
      <translation>选一个不小于 1 的 λ，同时使误差低于 0.6。现在是 {error}。</translation>
    </message>
    <message>
      <source>The trough has become a bowl, with one lowest point.</source>
      <translation>长槽变成了碗，只有一个最低点。</translation>
    </message>
    <message>
      <source>8. The normal equation</source>
      <translation>8. 正规方程</translation>
    </message>
    <message>
      <source>Solving for the bottom in one go, and when that fails.</source>
      <translation>一步解出谷底，以及它何时失效。</translation>
    </message>
    <message>
      <source>A batch step reads every row</source>
      <translation>批量的一步要读每一行</translation>
    </message>
    <message>
      <source>This table has {m} rows. Batch descent sums over all of them before θ moves at all.</source>
      <translation>这个表有 {m} 行。批量梯度下降要对所有行求和之后，θ 才动一下。</translation>
    </message>
    <message>
      <source>How many rows will 20 steps read?</source>
      <translation>20 步要读多少行？</translation>
    </message>
    <message>
      <source>{rows_read}. Yet a handful of rows would have shown which way is down.</source>
      <translation>{rows_read} 行。其实几行数据就足以看出哪边是下坡。</translation>
    </message>
    <message>
      <source>One row a step</source>
      <translation>每步只用一行</translation>
    </message>
    <message>
      <source>Shuffle the rows. Then take a step for each one, by its own error alone. The row in use is lit.</source>
      <translation>先打乱各行，然后每一行走一步，只依据它自己的误差。正在使用的那一行会亮起。</translation>
    </message>
    <message>
      <source>How far can it get on the rows that one batch step reads?</source>
      <translation>只用批量一步所读的那些行，它能走多远？</translation>
    </message>
    <message>
      <source>Nearly all the way. {rows_read} rows take J from {J_after(0)} to {J}, by a wobbly path.</source>
      <translation>几乎走完全程。{rows_read} 行就使 J 从 {J_after(0)} 降到 {J}，只是路径摇摇晃晃。</translation>
    </message>
    <message>
      <source>It never quite settles</source>
      <translation>它永远不会完全停下</translation>
    </message>
    <message>
      <source>Even at the minimum, each row pulls the line toward itself. α is fixed at {alpha}.</source>
      <translation>即使在最小值处，每一行也会把直线往自己那边拉。α 固定为 {alpha}。</translation>
    </message>
    <message>
      <source>Will its steps shrink to nothing, as batch descent’s do?</source>
      <translation>它的步子会像批量梯度下降那样缩小到零吗？</translation>
    </message>
    <message>
      <source>No. Step {step} is still {stride} long, so θ jitters about the minimum. A smaller α, or one that decays, calms it.</source>
      <translation>不会。第 {step} 步仍有 {stride} 长，所以 θ 在最小值附近抖动。更小的或逐渐衰减的 α 能让它平静下来。</translation>
    </message>
    <message>
      <source>Mini-batches</source>
      <translation>小批量</translation>
    </message>
    <message>
      <source>In between lies the usual choice: average the gradient over a few rows. Runner 1 takes one row a step, and runner 2 takes {batch_size#2}.</source>
      <translation>通常的做法介于两者之间：对几行的梯度取平均。1 号每步用一行，2 号每步用 {batch_size#2} 行。</translation>
    </message>
    <message>
      <source>How will runner 2’s path differ?</source>
      <translation>2 号的路径会有什么不同？</translation>
    </message>
    <message>
      <source>It is smoother, as the rows’ pulls partly cancel. It ends {above#2} above the minimum, against {above#1}.</source>
      <translation>它更平滑，因为各行的拉力部分抵消了。它最终比最小值高 {above#2}，而对方高 {above#1}。</translation>
    </message>
    <message>
      <source>A fair race</source>
      <translation>公平的竞速</translation>
    </message>
    <message>
      <source>Steps are not equal work, so count the rows that are read. The runners are batch descent, one row a step, and {batch_size#3} rows a step.</source>
      <translation>每一步的工作量不同，所以改为统计读过的行数。三位选手是批量梯度下降、每步一行、每步 {batch_size#3} 行。</translation>
    </message>
    <message>
      <source>Which first gets within 10% of the minimum?</source>
      <translation>哪一个最先到达距最小值 10% 以内？</translation>
    </message>
    <message>
      <source>The stochastic ones, after {rows_to_within(0.1)#2} and {rows_to_within(0.1)#3} rows. Batch descent needs {rows_to_within(0.1)#1}, but only it gets the last digits.</source>
      <translation>是两个随机的，分别读了 {rows_to_within(0.1)#2} 行和 {rows_to_within(0.1)#3} 行。批量梯度下降需要 {rows_to_within(0.1)#1} 行，但只有它能算准最后几位。</translation>
    </message>
    <message>
      <source>On a budget</source>
      <translation>精打细算</translation>
    </message>
    <message>
      <source>There are {m} rows, and you get 200 steps. Choose the batch size and α, and press Space.</source>
      <translation>共有 {m} 行，你有 200 步。选好批量大小和 α，然后按空格键。</translation>
    </message>
    <message>
      <source>End within 2% of the minimum, on under 5,000 rows. So far: {above} above it, on {rows_read} rows.</source>
      <translation>读不到 5,000 行，最终距最小值 2% 以内。目前：高出 {above}，已读 {rows_read} 行。</translation>
    </message>
    <message>
      <source>That is less than half of what a single batch step reads.</source>
      <translation>这还不到批量一步所读行数的一半。</translation>
    </message>
    <message>
      <source>9. Stochastic descent</source>
      <translation>9. 随机梯度下降</translation>
    </message>
    <message>
      <source>Many rough steps beat a few exact ones when there is much data.</source>
      <translation>数据很多时，许多粗略的步子胜过少数精确的步子。</translation>
    </message>
    <message>
      <source>Curves from new features</source>
      <translation>用新特征得到曲线</translation>
    </message>
    <message>
      <source>Nothing stops us from making features up. Hand the same algorithm x² or √x as another input, and the line can bend.</source>
      <translation>我们完全可以自己造特征。把 x² 或 √x 当作另一个输入交给同一个算法，直线就能弯曲。</translation>
    </message>
    <message>
      <source>Is this still linear regression?</source>
      <translation>这还是线性回归吗？</translation>
    </message>
    <message>
      <source>Yes: h is linear in θ, so one jump finds all {parameters} parameters. Now try degree 1 with √x, which never turns back down.</source>
      <translation>是的：h 对 θ 是线性的，所以一步就能求出全部 {parameters} 个参数。再试试次数 1 加 √x，它不会掉头向下。</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>样本</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>误差</translation>
    </message>
    <message>
      <source>training</source>
      <translation>训练集</translation>
    </message>
    <message>
      <source>Too stiff: underfitting</source>
      <translation>太僵硬：欠拟合</translation>
    </message>
    <message>
      <source>We hold some rows out, drawn hollow. The fit never sees them, so they show how it does on new data.</source>
      <translation>我们留出一些样本，画成空心点。拟合时从不使用它们，所以它们能反映模型在新数据上的表现。</translation>
    </message>
    <message>
      <source>Will the held-out error be small?</source>
      <translation>验证集上的误差会小吗？</translation>
    </message>
    <message>
      <source>No, it is {held_error}. A line cannot follow a wave, and is bad on both sets. That is high bias.</source>
      <translation>不会，它是 {held_error}。直线跟不上波浪，在两个集合上都很差。这叫高偏差。</translation>
    </message>
    <message>
      <source>Too supple: overfitting</source>
      <translation>太灵活：过拟合</translation>
    </message>
    <message>
      <source>With degree {degree}, the curve passes close to all {m} training points.</source>
      <translation>次数为 {degree} 时，曲线紧贴着全部 {m} 个训练点。</translation>
    </message>
    <message>
      <source>And the held-out error?</source>
      <translation>那么验证集上的误差呢？</translation>
    </message>
    <message>
      <source>{held_error}. The curve has learnt the noise, and swings wildly between the points. That is high variance.</source>
      <translation>是 {held_error}。曲线把噪声也学了进去，在点与点之间剧烈摆动。这叫高方差。</translation>
    </message>
    <message>
      <source>Let held-out rows choose</source>
      <translation>让验证集来选择</translation>
    </message>
    <message>
      <source>Here is the error of the best fit at each degree. Click the chart to take one.</source>
      <translation>这是每个次数下最佳拟合的误差。点击图表即可选用。</translation>
    </message>
    <message>
      <source>Why not take the degree with the least training error?</source>
      <translation>为什么不选训练误差最小的次数？</translation>
    </message>
    <message>
      <source>That always picks the highest. Held-out error falls and then rises, and we want its dip. At degree {degree} it is {held_error}.</source>
      <translation>那样总会选到最高的次数。验证误差先降后升，我们要的是它的谷底。次数为 {degree} 时它是 {held_error}。</translation>
    </message>
    <message>
      <source>A penalty on large θ</source>
      <translation>惩罚过大的 θ</translation>
    </message>
    <message>
      <source>Wild swings need huge θ. So keep every feature, and charge for their size. The sum starts at j = 1: θ₀ only sets the level, and is never penalised.</source>
      <translation>剧烈的摆动需要巨大的 θ。那就保留所有特征，但按 θ 的大小收费。求和从 j = 1 开始：θ₀ 只决定高低，从不受惩罚。</translation>
    </message>
    <message>
      <source>Degree {degree} again, with λ = {lambda}. What will the curve look like?</source>
      <translation>还是 {degree} 次，λ = {lambda}。曲线会是什么样？</translation>
    </message>
    <message>
      <source>Smooth. The held-out error is now {held_error}.</source>
      <translation>很平滑。验证误差现在是 {held_error}。</translation>
    </message>
    <message>
      <source>Both methods, regularised</source>
      <translation>两种方法的正则化形式</translation>
    </message>
    <message>
      <source>Descent now shrinks each θⱼ a little before its usual step. The normal equation adds λL, where L is the identity with a 0 for θ₀.</source>
      <translation>梯度下降现在先把每个 θⱼ 缩小一点，再照常走一步。正规方程则加上 λL，L 是把 θ₀ 对应位置改为 0 的单位矩阵。</translation>
    </message>
    <message>
      <source>Will the two agree?</source>
      <translation>两者的结果会一致吗？</translation>
    </message>
    <message>
      <source>Yes, since they minimise one J: {J#1} and {J#2}.</source>
      <translation>会，因为它们最小化的是同一个 J：{J#1} 和 {J#2}。</translation>
    </message>
    <message>
      <source>Too much of a good thing</source>
      <translation>过犹不及</translation>
    </message>
    <message>
      <source>Now λ = {lambda}, so any θ but θ₀ costs far more than a bad fit does.</source>
      <translation>现在 λ = {lambda}，除 θ₀ 以外的任何 θ 都比糟糕的拟合还贵得多。</translation>
    </message>
    <message>
      <source>What is left of the curve?</source>
      <translation>曲线还剩下什么？</translation>
    </message>
    <message>
      <source>A flat line at θ₀ = {theta(0)}, near the mean of y. It underfits, with a held-out error of {held_error}.</source>
      <translation>一条水平线，高度为 θ₀ = {theta(0)}，接近 y 的均值。它欠拟合了，验证误差为 {held_error}。</translation>
    </message>
    <message>
      <source>Tame the curve</source>
      <translation>驯服这条曲线</translation>
    </message>
    <message>
      <source>The degree is {degree}, and you may change only λ.</source>
      <translation>次数是 {degree}，你只能改变 λ。</translation>
    </message>
    <message>
      <source>Bring the held-out error under 0.6. It is {held_error} now.</source>
      <translation>使验证误差低于 0.6。现在是 {held_error}。</translation>
    </message>
    <message>
      <source>λ = {lambda} does it. The training error rose to {error}, and that was a price worth paying.</source>
      <translation>λ = {lambda} 做到了。训练误差升到了 {error}，这个代价是值得的。</translation>
    </message>
    <message>
      <source>10. Overfitting</source>
      <translation>10. 过拟合</translation>
    </message>
    <message>
      <source>A curve can fit the data too well. A penalty reins it in.</source>
      <translation>曲线可能把数据拟合得过头。惩罚项能约束它。</translation>
    </message>
    <message>
      <source>Listen to the neighbours</source>
      <translation>多听邻居的话</translation>
    </message>
    <message>
      <source>This is a rider’s head in a crash, and no one line fits it. To predict at one x, give each row a weight by its distance from there. Large dots weigh more.</source>
      <translation>这是撞车时骑手头部的加速度，没有哪条直线能拟合它。要在某个 x 处预测，就按各行到那里的距离给它们权重。点越大，权重越大。</translation>
    </message>
    <message>
      <source>The query is at {query}. What do rows at 25.5 and at 35 weigh?</source>
      <translation>查询点在 {query}。位于 25.5 和 35 的样本权重各是多少？</translation>
    </message>
    <message>
      <source>{weight(25.5)} and {weight(35)}: near 1 close by, and near 0 far off.</source>
      <translation>分别是 {weight(25.5)} 和 {weight(35)}：近处接近 1，远处接近 0。</translation>
    </message>
    <message>
      <source>A new fit for each query</source>
      <translation>每次查询都重新拟合</translation>
    </message>
    <message>
      <source>Minimise the weighted squares, read the line at the query, and throw it away. Drag the purple marker: the green curve joins up all the answers.</source>
      <translation>最小化加权平方和，在查询点读出直线的值，然后就把它扔掉。拖动紫色的查询点：绿色曲线把所有答案连在一起。</translation>
    </message>
    <message>
      <source>On the last slide the line rose steeply. What will it do at {query}?</source>
      <translation>上一页的直线陡峭上升。在 {query} 处它会怎样？</translation>
    </message>
    <message>
      <source>It falls, with a slope of {theta(1)}. No one θ sums up the data, so we must keep all {m} rows.</source>
      <translation>它下降，斜率为 {theta(1)}。没有一个 θ 能概括全部数据，所以必须保留全部 {m} 行。</translation>
    </message>
    <message>
      <source>A wide bandwidth</source>
      <translation>带宽很大</translation>
    </message>
    <message>
      <source>τ, the bandwidth, sets how fast the weights fade. Here it is {tau}.</source>
      <translation>带宽 τ 决定权重衰减的快慢。这里它是 {tau}。</translation>
    </message>
    <message>
      <source>What does the method turn into as τ grows?</source>
      <translation>τ 越来越大时，这个方法会变成什么？</translation>
    </message>
    <message>
      <source>Plain linear regression. Even the row at 55 weighs {weight(55)}, so every query gets much the same line. It underfits.</source>
      <translation>普通的线性回归。连位于 55 的样本权重也有 {weight(55)}，所以每次查询得到的直线都差不多。它欠拟合了。</translation>
    </message>
    <message>
      <source>A narrow bandwidth</source>
      <translation>带宽很小</translation>
    </message>
    <message>
      <source>With τ = {tau}, only two or three rows have any say.</source>
      <translation>当 τ = {tau} 时，只有两三个样本说了算。</translation>
    </message>
    <message>
      <source>The training error is {error}. Is that good news?</source>
      <translation>训练误差是 {error}。这是好消息吗？</translation>
    </message>
    <message>
      <source>No. The curve chases every jolt, and the held-out error is {held_error}. It overfits.</source>
      <translation>不是。曲线追着每一次抖动跑，验证误差是 {held_error}。它过拟合了。</translation>
    </message>
    <message>
      <source>Find the bandwidth</source>
      <translation>找到合适的带宽</translation>
    </message>
    <message>
      <source>The hollow rows are held out. Somewhere between stiff and jumpy lies the best τ.</source>
      <translation>空心点是留出的样本。最好的 τ 在僵硬与跳跃之间。</translation>
    </message>
    <message>
      <source>Bring the held-out error under 350. It is {held_error} now.</source>
      <translation>使验证误差低于 350。现在是 {held_error}。</translation>
    </message>
    <message>
      <source>τ = {tau} does it. τ plays the part that the degree did for polynomials.</source>
      <translation>τ = {tau} 做到了。τ 的作用就像多项式的次数。</translation>
    </message>
    <message>
      <source>11. Locally weighted regression</source>
      <translation>11. 局部加权回归</translation>
    </message>
    <message>
      <source>Fit a line just where you need an answer.</source>
      <translation>只在需要答案的地方拟合直线。</translation>
    </message>
    <message>
      <source>A line fails on 0 and 1</source>
      <translation>直线不适合 0 和 1</translation>
    </message>
    <message>
      <source>Write benign as y = 0 and malignant as y = 1, and fit a line to the tumour’s radius.</source>
      <translation>把良性记为 y = 0，恶性记为 y = 1，再对肿瘤半径拟合一条直线。</translation>
    </message>
    <message>
      <source>What will it say of a very large tumour, and of a very small one?</source>
      <translation>对很大的肿瘤和很小的肿瘤，它会给出什么？</translation>
    </message>
    <message>
      <source>{h(27)} and {h(7)}, which are no probabilities. It even counts the surest cases as errors, and tilts to please them.</source>
      <translation>{h(27)} 和 {h(7)}，这都不是概率。它甚至把最有把握的样本当成误差，并为它们而倾斜。</translation>
    </message>
    <message>
      <source>Squash it with a sigmoid</source>
      <translation>用 sigmoid 把它压扁</translation>
    </message>
    <message>
      <source>Pass θᵀx through g, which runs from 0 to 1. Now h can be read as the probability that y = 1.</source>
      <translation>让 θᵀx 通过函数 g，它的值从 0 到 1。现在 h 可以理解为 y = 1 的概率。</translation>
    </message>
    <message>
      <source>At θ = 0, h is ½ everywhere. What shape will it learn?</source>
      <translation>θ = 0 时 h 处处是 ½。它会学成什么形状？</translation>
    </message>
    <message>
      <source>An S. At radius {query}, h = {h}: of such tumours, that share is malignant.</source>
      <translation>一个 S 形。半径为 {query} 时 h = {h}：这样的肿瘤中有这么大比例是恶性的。</translation>
    </message>
    <message>
      <source>The decision boundary</source>
      <translation>决策边界</translation>
    </message>
    <message>
      <source>Say y = 1 when h ≥ 0.5. Since g(0) = 0.5, that is just when θᵀx ≥ 0. With two features, the colour shows h.</source>
      <translation>当 h ≥ 0.5 时判定 y = 1。因为 g(0) = 0.5，这恰好就是 θᵀx ≥ 0。有两个特征时，颜色表示 h。</translation>
    </message>
    <message>
      <source>h is curved. Is the border between the two decisions curved too?</source>
      <translation>h 是弯曲的。两种判定之间的分界也是弯的吗？</translation>
    </message>
    <message>
      <source>No, it is a straight line. It gets {accuracy} of these rows right.</source>
      <translation>不，它是一条直线。它把这些样本的 {accuracy} 分对了。</translation>
    </message>
    <message>
      <source>Curved boundaries</source>
      <translation>弯曲的边界</translation>
    </message>
    <message>
      <source>No line can cut an island out of the sea. So add polynomial features, as we did for regression.</source>
      <translation>没有直线能把小岛从海里分出来。那就像做回归时那样加入多项式特征。</translation>
    </message>
    <message>
      <source>What shape can θᵀx = 0 take now?</source>
      <translation>现在 θᵀx = 0 可以是什么形状？</translation>
    </message>
    <message>
      <source>An ellipse, which gets {accuracy} right. Higher degrees can follow the bays.</source>
      <translation>一个椭圆，正确率为 {accuracy}。更高的次数还能贴合海湾。</translation>
    </message>
    <message>
      <source>Squared error goes wrong</source>
      <translation>平方误差行不通</translation>
    </message>
    <message>
      <source>Put the sigmoid into our old cost, and the bowl is gone. This J is not convex: where h is surely wrong, it levels off.</source>
      <translation>把 sigmoid 代入原来的代价函数，碗就不见了。这个 J 不是凸的：在 h 错得很肯定的地方，它变平了。</translation>
    </message>
    <message>
      <source>This start has it all backward. Will descent be quick to mend it?</source>
      <translation>这个起点把一切都弄反了。梯度下降能很快纠正它吗？</translation>
    </message>
    <message>
      <source>No. It is stranded on a plateau, and after {step} steps gets only {accuracy} right.</source>
      <translation>不能。它被困在高原上，{step} 步之后正确率只有 {accuracy}。</translation>
    </message>
    <message>
      <source>A cost that suits probabilities</source>
      <translation>适合概率的代价</translation>
    </message>
    <message>
      <source>Charge −log h when y = 1, and −log(1 − h) when y = 0. Being sure and wrong then costs without limit, and J is convex.</source>
      <translation>y = 1 时代价为 −log h，y = 0 时为 −log(1 − h)。这样，肯定却错误的代价没有上限，而且 J 是凸的。</translation>
    </message>
    <message>
      <source>The same start and the same α. And now?</source>
      <translation>同样的起点，同样的 α。这次呢？</translation>
    </message>
    <message>
      <source>It slides straight down, to {accuracy} right. The worse h is, the harder it is pushed.</source>
      <translation>它一路滑下来，正确率达到 {accuracy}。h 错得越厉害，受到的推力越大。</translation>
    </message>
    <message>
      <source>The same as most likely</source>
      <translation>等价于最大似然</translation>
    </message>
    <message>
      <source>If h is the chance that y = 1, this is the chance of all the answers that we saw. Its logarithm is ℓ.</source>
      <translation>如果 h 是 y = 1 的概率，下式就是我们看到的全部答案出现的概率。它的对数是 ℓ。</translation>
    </message>
    <message>
      <source>Descent lowers J. What does ℓ do?</source>
      <translation>梯度下降使 J 降低。ℓ 会怎样？</translation>
    </message>
    <message>
      <source>It climbs, to −{m} × {J} = {likelihood}. The least cost is the greatest likelihood.</source>
      <translation>它上升，直到 −{m} × {J} = {likelihood}。代价最小就是似然最大。</translation>
    </message>
    <message>
      <source>An update that we have seen</source>
      <translation>似曾相识的更新规则</translation>
    </message>
    <message>
      <source>Differentiate the new J, and out comes the rule for linear regression, letter for letter. Only h has changed.</source>
      <translation>对新的 J 求导，得到的规则与线性回归一字不差。变的只有 h。</translation>
    </message>
    <message>
      <source>So is there a normal equation too?</source>
      <translation>那么也有正规方程吗？</translation>
    </message>
    <message>
      <source>No. θ is inside the sigmoid, so ∇J = 0 is not linear. We must iterate, here for {step} steps.</source>
      <translation>没有。θ 在 sigmoid 里面，所以 ∇J = 0 不是线性方程。只能迭代，这里用了 {step} 步。</translation>
    </message>
    <message>
      <source>Regularised</source>
      <translation>加上正则化</translation>
    </message>
    <message>
      <source>Degree {degree} has {parameters} parameters, and enough freedom to fence in single points. The cure is the same penalty as before.</source>
      <translation>{degree} 次有 {parameters} 个参数，自由度大到可以把单个的点圈起来。办法还是之前那个惩罚项。</translation>
    </message>
    <message>
      <source>It gets {accuracy} of its training rows right. And of the hollow, held-out ones?</source>
      <translation>它在训练集上的正确率是 {accuracy}。在空心的留出样本上呢？</translation>
    </message>
    <message>
      <source>Only {held_accuracy}. Raise λ, and watch the coast grow smooth.</source>
      <translation>只有 {held_accuracy}。调大 λ，看海岸线变得平滑。</translation>
    </message>
    <message>
      <source>Map the island</source>
      <translation>画出小岛</translation>
    </message>
    <message>
      <source>Choose the degree and λ. The hollow rows judge you.</source>
      <translation>选择次数和 λ。空心的样本来评判你。</translation>
    </message>
    <message>
      <source>Get 84% of the held-out rows right. You have {held_accuracy}.</source>
      <translation>使验证集的正确率达到 84%。现在是 {held_accuracy}。</translation>
    </message>
    <message>
      <source>Degree {degree} with λ = {lambda}: supple enough for the bays, and too stiff for the noise.</source>
      <translation>{degree} 次，λ = {lambda}：灵活到能贴合海湾，又不至于去迎合噪声。</translation>
    </message>
    <message>
      <source>12. Logistic regression</source>
      <translation>12. 逻辑回归</translation>
    </message>
    <message>
      <source>Predicting a class, as a probability.</source>
      <translation>以概率的形式预测类别。</translation>
    </message>
    <message>
      <source>Tangents find a zero</source>
      <translation>用切线找零点</translation>
    </message>
    <message>
      <source>To find where a function f is 0, follow its tangent down to the axis. Start again from there. The green curve is our f.</source>
      <translation>要找函数 f 等于 0 的位置，就沿切线走到横轴，再从那里重新开始。绿色曲线就是我们的 f。</translation>
    </message>
    <message>
      <source>How many tangents will it take to get nine digits right?</source>
      <translation>要算准九位数字需要多少条切线？</translation>
    </message>
    <message>
      <source>Just {step}, to reach {theta(0)}. Close to the zero, each step doubles the digits that are right.</source>
      <translation>只要 {step} 条，就到达 {theta(0)}。靠近零点时，每一步都使正确的位数翻倍。</translation>
    </message>
    <message>
      <source>A minimum is a zero of J′</source>
      <translation>最小值是 J′ 的零点</translation>
    </message>
    <message>
      <source>J is level at its minimum. So take f = J′, and look for its zero.</source>
      <translation>J 在最小值处是水平的。所以取 f = J′，去找它的零点。</translation>
    </message>
    <message>
      <source>A tangent to J′ is a line. What is it in the picture of J?</source>
      <translation>J′ 的切线是直线。它在 J 的图里是什么？</translation>
    </message>
    <message>
      <source>The dashed parabola. Each step jumps to the bottom of it, and {step} steps reach J = {J}.</source>
      <translation>是那条虚线抛物线。每一步都跳到它的底部，{step} 步就到达 J = {J}。</translation>
    </message>
    <message>
      <source>The Hessian</source>
      <translation>海森矩阵</translation>
    </message>
    <message>
      <source>With several θ, J″ becomes the matrix of all second derivatives. It knows the shape of the valley, as the dark ellipse shows.</source>
      <translation>有多个 θ 时，J″ 变成由所有二阶导数组成的矩阵。它知道山谷的形状，如深色椭圆所示。</translation>
    </message>
    <message>
      <source>This J is exactly a bowl. How many steps will it take?</source>
      <translation>这个 J 恰好是一只碗。它需要几步？</translation>
    </message>
    <message>
      <source>Only {step}. The fitted bowl is J itself, so this is the normal equation in disguise.</source>
      <translation>{step} 步。拟合出的碗就是 J 本身，所以这其实就是正规方程。</translation>
    </message>
    <message>
      <source>No α, and few steps</source>
      <translation>不需要 α，步数很少</translation>
    </message>
    <message>
      <source>Logistic regression has no normal equation. Runner 1 is descent, and runner 2 is Newton’s method, which has no α to tune.</source>
      <translation>逻辑回归没有正规方程。1 号是梯度下降，2 号是牛顿法，它没有 α 需要调。</translation>
    </message>
    <message>
      <source>How many steps will each need?</source>
      <translation>它们各需要多少步？</translation>
    </message>
    <message>
      <source>{step#1} for descent, and {step#2} for Newton’s method.</source>
      <translation>梯度下降要 {step#1} 步，牛顿法要 {step#2} 步。</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Each</source>
      <translation>每步</translation>
    </message>
    <message>
      <source>many</source>
      <translation>多</translation>
    </message>
    <message>
      <source>Newton</source>
      <translation>牛顿法</translation>
    </message>
    <message>
      <source>few</source>
      <translation>少</translation>
    </message>
    <message>
      <source>But each step is costly</source>
      <translation>但每一步都很贵</translation>
    </message>
    <message>
      <source>With n features, a step of descent takes about mn operations. Newton’s must build an n × n matrix and solve it. The chart is measured here and now.</source>
      <translation>有 n 个特征时，梯度下降一步约需 mn 次运算。牛顿法却要构造并求解一个 n × n 的矩阵。图表是在这台机器上实时测量的。</translation>
    </message>
    <message>
      <source>Which line climbs faster as n grows?</source>
      <translation>n 增大时哪条线上升得更快？</translation>
    </message>
    <message>
      <source>Newton’s. As a rule of thumb, descent wins somewhere past 1,000 features.</source>
      <translation>牛顿法那条。根据经验，特征数超过 1,000 左右之后，梯度下降更快。</translation>
    </message>
    <message>
      <source>The best of both</source>
      <translation>两全其美</translation>
    </message>
    <message>
      <source>Conjugate gradient, BFGS and L-BFGS learn the curvature from the gradients that they have seen, and choose their own step lengths.</source>
      <translation>共轭梯度法、BFGS 和 L-BFGS 从见过的梯度中学习曲率，并且自己选择步长。</translation>
    </message>
    <message>
      <source>Can they round this bend with no Hessian?</source>
      <translation>不用海森矩阵，它们能转过这个弯吗？</translation>
    </message>
    <message>
      <source>Yes, in {step#2}, {step#3} and {step#4} steps. After {step#1}, descent is still at J = {J#1}.</source>
      <translation>能，分别用了 {step#2}、{step#3} 和 {step#4} 步。梯度下降走了 {step#1} 步，J 还是 {J#1}。</translation>
    </message>
    <message>
      <source>Without a Hessian</source>
      <translation>不用海森矩阵</translation>
    </message>
    <message>
      <source>This model has {parameters} parameters. Choose a method, and press Space.</source>
      <translation>这个模型有 {parameters} 个参数。选一种方法，然后按空格键。</translation>
    </message>
    <message>
      <source>Converge in under 200 steps, by any method but Newton’s.</source>
      <translation>不用牛顿法，在 200 步之内收敛。</translation>
    </message>
    <message>
      <source>{step} steps, and no α to tune. That is why libraries use such methods.</source>
      <translation>用了 {step} 步，而且不用调 α。这就是各种库采用这类方法的原因。</translation>
    </message>
    <message>
      <source>13. Newton’s method</source>
      <translation>13. 牛顿法</translation>
    </message>
    <message>
      <source>Use the curvature, and take a few well-aimed steps.</source>
      <translation>利用曲率，走几步精准的步子。</translation>
    </message>
    <message>
      <source>A classifier for each class</source>
      <translation>每个类别一个分类器</translation>
    </message>
    <message>
      <source>Logistic regression answers yes or no, and here are {classes} kinds of penguin. So ask one question for each: “this kind, or any other?”</source>
      <translation>逻辑回归只回答是或否，而这里有 {classes} 种企鹅。那就对每一种各问一次：“是这一种，还是其他？”</translation>
    </message>
    <message>
      <source>How many boundaries will be learnt?</source>
      <translation>会学出多少条边界？</translation>
    </message>
    <message>
      <source>{classes}, drawn dashed, each with a θ of its own. That makes {parameters} parameters.</source>
      <translation>{classes} 条，画成虚线，每条都有自己的 θ。一共 {parameters} 个参数。</translation>
    </message>
    <message>
      <source>Each learns alone</source>
      <translation>各学各的</translation>
    </message>
    <message>
      <source>Each classifier sees the same x, but y = 1 only for its own class. Each has its own cost, in its own colour.</source>
      <translation>每个分类器看到同样的 x，但只有自己的类别才有 y = 1。每个都有自己的代价，用各自的颜色表示。</translation>
    </message>
    <message>
      <source>Which kind is the hardest to cut off with one line?</source>
      <translation>哪一种最难用一条直线分出来？</translation>
    </message>
    <message>
      <source>Chinstrap, which has neighbours on two sides, so its cost stays highest. Together they get {accuracy} right.</source>
      <translation>帽带企鹅，它两侧都有邻居，所以它的代价一直最高。合在一起，正确率是 {accuracy}。</translation>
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
      <source>The most confident wins</source>
      <translation>最有把握的获胜</translation>
    </message>
    <message>
      <source>Ask every classifier about a new penguin. Drag the purple marker to try others.</source>
      <translation>拿一只新企鹅去问每个分类器。拖动紫色的查询点可以试别的。</translation>
    </message>
    <message>
      <source>None of them says yes. What do we answer?</source>
      <translation>没有一个回答“是”。我们该怎么判？</translation>
    </message>
    <message>
      <source>The one with the highest h, {h}. They were trained apart, so their h need not add up to 1.</source>
      <translation>选 h 最高的那个，即 {h}。它们是分开训练的，所以各个 h 加起来不一定等于 1。</translation>
    </message>
    <message>
      <source>Sort the penguins</source>
      <translation>给企鹅分类</translation>
    </message>
    <message>
      <source>The penalty is so heavy that the smallest class is never chosen. The table shows what is taken for what.</source>
      <translation>惩罚太重，以至于最小的类别从不被选中。表格显示了谁被当成了谁。</translation>
    </message>
    <message>
      <source>Get 95% of the penguins right. You have {accuracy}.</source>
      <translation>把 95% 的企鹅分对。现在是 {accuracy}。</translation>
    </message>
    <message>
      <source>The few that are left lie among another kind, where these two features cannot tell them apart.</source>
      <translation>剩下的几只混在别的种类中间，仅凭这两个特征无法区分。</translation>
    </message>
    <message>
      <source>14. One-vs-all</source>
      <translation>14. 一对多分类</translation>
    </message>
    <message>
      <source>Many classes, from classifiers that know only two.</source>
      <translation>用只懂两类的分类器处理多个类别。</translation>
    </message>
    <message>
      <source>The exponential family</source>
      <translation>指数族</translation>
    </message>
    <message>
      <source>Linear regression says that y scatters about h in a bell. Many distributions can be written in one form, with a natural parameter η. A generalised linear model sets η = θᵀx.</source>
      <translation>线性回归认为 y 以钟形分布散落在 h 周围。许多分布都能写成同一种形式，带一个自然参数 η。广义线性模型令 η = θᵀx。</translation>
    </message>
    <message>
      <source>What part of each bell does h give?</source>
      <translation>h 给出的是每个钟形的哪个量？</translation>
    </message>
    <message>
      <source>Its mean, which is a′(η). At x = {query} that is {h}.</source>
      <translation>它的均值，即 a′(η)。在 x = {query} 处是 {h}。</translation>
    </message>
    <message>
      <source>The Gaussian in that form</source>
      <translation>把高斯分布写成这种形式</translation>
    </message>
    <message>
      <source>Take a variance of 1, and multiply out the square. Then see what multiplies y.</source>
      <translation>取方差为 1，把平方展开，再看 y 前面乘的是什么。</translation>
    </message>
    <message>
      <source>What is η, and so what shape has h?</source>
      <translation>η 是什么？因此 h 是什么形状？</translation>
    </message>
    <message>
      <source>η = μ, so h = θᵀx: a straight line, with slope {theta(1)}. This is linear regression.</source>
      <translation>η = μ，所以 h = θᵀx：一条直线，斜率为 {theta(1)}。这就是线性回归。</translation>
    </message>
    <message>
      <source>The Bernoulli in that form</source>
      <translation>把伯努利分布写成这种形式</translation>
    </message>
    <message>
      <source>A coin comes up 1 with chance φ. Write that as an exponential too. The bars show the two chances at each x.</source>
      <translation>一枚硬币以概率 φ 出现 1。把它也写成指数形式。横条表示每个 x 处两种结果的概率。</translation>
    </message>
    <message>
      <source>So η = log(φ / (1 − φ)). What is φ in terms of η?</source>
      <translation>所以 η = log(φ / (1 − φ))。用 η 表示 φ 是什么？</translation>
    </message>
    <message>
      <source>1 / (1 + exp(−η)), the sigmoid. We did not choose it: it follows. At radius {query}, φ = {h}.</source>
      <translation>是 1 / (1 + exp(−η))，即 sigmoid。它不是我们挑的，而是推出来的。半径为 {query} 时 φ = {h}。</translation>
    </message>
    <message>
      <source>Counts are Poisson</source>
      <translation>计数服从泊松分布</translation>
    </message>
    <message>
      <source>The visitors to a site in an hour are a whole number, never negative, and vary more when there are more. The Poisson distribution does all that, and has η = log μ.</source>
      <translation>网站每小时的访客数是整数，不会为负，而且人越多波动越大。泊松分布正是如此，它的 η = log μ。</translation>
    </message>
    <message>
      <source>What is h this time?</source>
      <translation>这一次 h 是什么？</translation>
    </message>
    <message>
      <source>exp(θᵀx), which is never negative. It runs from {h(0)} visitors with no advertising to {h(5)} with the most.</source>
      <translation>是 exp(θᵀx)，永远不会为负。没有广告时有 {h(0)} 位访客，广告最多时有 {h(5)} 位。</translation>
    </message>
    <message>
      <source>Gaussian</source>
      <translation>高斯分布</translation>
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
      <source>One rule for all three</source>
      <translation>一条规则，三个模型</translation>
    </message>
    <message>
      <source>The slope of −log p against η is a′(η) − y, which is h − y. That is so in every member of the family.</source>
      <translation>−log p 对 η 的导数是 a′(η) − y，也就是 h − y。指数族的每个成员都是如此。</translation>
    </message>
    <message>
      <source>What must change in our code to fit counts?</source>
      <translation>要拟合计数，我们的代码需要改什么？</translation>
    </message>
    <message>
      <source>One line: h. The same update converges in {step} steps.</source>
      <translation>只改一行：h。同样的更新规则用 {step} 步就收敛了。</translation>
    </message>
    <message>
      <source>Fit the visitors by hand</source>
      <translation>手动拟合访客数</translation>
    </message>
    <message>
      <source>θ₀ is the log of the visitors with no advertising. Each $100 multiplies them by exp(θ₁).</source>
      <translation>θ₀ 是没有广告时访客数的对数。每多花 100 美元，访客数就乘以 exp(θ₁)。</translation>
    </message>
    <message>
      <source>Bring the error under 0.7. It is {error} now.</source>
      <translation>使误差低于 0.7。现在是 {error}。</translation>
    </message>
    <message>
      <source>In this model features multiply, where in a linear one they add.</source>
      <translation>在这个模型里，特征的作用是相乘，而在线性模型里是相加。</translation>
    </message>
    <message>
      <source>15. Generalised linear models</source>
      <translation>15. 广义线性模型</translation>
    </message>
    <message>
      <source>Linear and logistic regression are one idea, which also counts things.</source>
      <translation>线性回归和逻辑回归是同一个思想，它还能用于计数。</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>项数</translation>
    </message>
    <message>
      <source>Why not more terms?</source>
      <translation>为什么不多加些项？</translation>
    </message>
    <message>
      <source>Polynomials served us well with two features. But even these tiny pictures have {n} features, one for each pixel. As yet, the model only guesses at them.</source>
      <translation>只有两个特征时，多项式很好用。但即使是这么小的图片也有 {n} 个特征，每个像素一个。模型现在还只是在瞎猜。</translation>
    </message>
    <message>
      <source>How many terms would degrees 3 and 4 need?</source>
      <translation>3 次和 4 次各需要多少项？</translation>
    </message>
    <message>
      <source>{terms(3)} and {terms(4)}, for only {m} examples. We need a model that finds a few good features for itself.</source>
      <translation>{terms(3)} 项和 {terms(4)} 项，而样本只有 {m} 个。我们需要一个能自己找出少数好特征的模型。</translation>
    </message>
    <message>
      <source>inputs</source>
      <translation>输入层</translation>
    </message>
    <message>
      <source>hidden</source>
      <translation>隐藏层</translation>
    </message>
    <message>
      <source>output</source>
      <translation>输出层</translation>
    </message>
    <message>
      <source>Layers of logistic units</source>
      <translation>一层层的逻辑单元</translation>
    </message>
    <message>
      <source>Each unit is a small logistic regression on the layer before it. Every layer also has a bias unit, fixed at 1, as x₀ was. Each square shows what its unit responds to.</source>
      <translation>每个单元都是对前一层做的一个小小的逻辑回归。每层还有一个固定为 1 的偏置单元，就像 x₀ 一样。每个方块显示该单元对什么有反应。</translation>
    </message>
    <message>
      <source>Each hidden unit draws one straight line. Can they split these corners?</source>
      <translation>每个隐藏单元只画一条直线。它们能分开这四个角吗？</translation>
    </message>
    <message>
      <source>Yes, {accuracy} of them. The output unit combines their lines into a shape that no one line could make.</source>
      <translation>能，正确率 {accuracy}。输出单元把它们的直线组合成任何单条直线都做不到的形状。</translation>
    </message>
    <message>
      <source>The forward pass</source>
      <translation>前向传播</translation>
    </message>
    <message>
      <source>To predict, work from left to right. Each layer weighs the one before it with a matrix Θ, and applies g. Click a unit to see its sum.</source>
      <translation>预测时从左往右算。每一层用矩阵 Θ 对前一层加权，再经过 g。点一个单元可以看它的求和。</translation>
    </message>
    <message>
      <source>Count the weights, bias units included.</source>
      <translation>数一数权重有多少个，包括偏置单元的。</translation>
    </message>
    <message>
      <source>Each of {hidden_1} hidden units has three, and the output has one for each of them and one more: {parameters}.</source>
      <translation>{hidden_1} 个隐藏单元各有三个，输出单元对每个隐藏单元各有一个，再加一个：共 {parameters} 个。</translation>
    </message>
    <message>
      <source>An output for each class</source>
      <translation>每个类别一个输出</translation>
    </message>
    <message>
      <source>With {classes} classes, y becomes a row of 0s with a single 1. The cost is logistic regression’s, summed over the outputs, with a penalty on all but the bias weights.</source>
      <translation>有 {classes} 个类别时，y 变成一串 0 中夹着一个 1。代价就是逻辑回归的代价，对各个输出求和，并对偏置以外的权重加惩罚。</translation>
    </message>
    <message>
      <source>How do we read a class from the outputs?</source>
      <translation>怎样从这些输出读出类别？</translation>
    </message>
    <message>
      <source>Take the largest, as in one-vs-all. That gets {accuracy} right.</source>
      <translation>取最大的那个，就像一对多分类那样。正确率是 {accuracy}。</translation>
    </message>
    <message>
      <source>Backpropagation</source>
      <translation>反向传播</translation>
    </message>
    <message>
      <source>The output’s error is h − y. A hidden unit has no y of its own, so it takes a share of the errors that it feeds, back along the same weights.</source>
      <translation>输出单元的误差是 h − y。隐藏单元没有自己的 y，所以它沿着同样的权重，从它所连接的单元那里分得一份误差。</translation>
    </message>
    <message>
      <source>How many passes does it take to get all {parameters} derivatives?</source>
      <translation>求出全部 {parameters} 个导数需要几趟计算？</translation>
    </message>
    <message>
      <source>One forward and one back, for each row. Each derivative is the δ at one end of a weight, times the a at the other.</source>
      <translation>每个样本一趟前向、一趟反向。每个导数等于权重一端的 δ 乘以另一端的 a。</translation>
    </message>
    <message>
      <source>Check the gradient</source>
      <translation>梯度检验</translation>
    </message>
    <message>
      <source>A bug is planted here: backpropagation forgets g′. The bars are its derivatives, and the marks are slopes measured by nudging each weight.</source>
      <translation>这里埋了一个错误：反向传播忘了乘 g′。柱子是它算出的导数，标记是微调每个权重量出来的斜率。</translation>
    </message>
    <message>
      <source>Will the cost curve give the bug away?</source>
      <translation>代价曲线会暴露这个错误吗？</translation>
    </message>
    <message>
      <source>No, J still falls. But the check is off by {gradient_error}, where under 1e−7 is right. Take the bug out and see.</source>
      <translation>不会，J 仍在下降。但检验的相对误差是 {gradient_error}，正确时应小于 1e−7。去掉错误再看看。</translation>
    </message>
    <message>
      <source>Start at random</source>
      <translation>随机初始化</translation>
    </message>
    <message>
      <source>Until now θ = 0 was a fine place to start. Here every weight is 0.</source>
      <translation>到目前为止，θ = 0 一直是不错的起点。这里所有权重都是 0。</translation>
    </message>
    <message>
      <source>What will the hidden units learn?</source>
      <translation>隐藏单元会学到什么？</translation>
    </message>
    <message>
      <source>All the same thing, since units that are alike get the same gradient. They act as one, and get {accuracy} right. Now try random weights.</source>
      <translation>学到的完全一样，因为相同的单元得到相同的梯度。它们相当于一个单元，正确率只有 {accuracy}。再试试随机权重。</translation>
    </message>
    <message>
      <source>small random weights</source>
      <translation>小的随机权重</translation>
    </message>
    <message>
      <source>forward pass, and J</source>
      <translation>前向传播，算出 J</translation>
    </message>
    <message>
      <source>backpropagation</source>
      <translation>反向传播</translation>
    </message>
    <message>
      <source>check it, once</source>
      <translation>做一次梯度检验</translation>
    </message>
    <message>
      <source>descend, and repeat</source>
      <translation>下降一步，重复</translation>
    </message>
    <message>
      <source>Training, start to finish</source>
      <translation>训练的完整步骤</translation>
    </message>
    <message>
      <source>Choose the layers, and then:</source>
      <translation>先选好各层，然后：</translation>
    </message>
    <message>
      <source>How well will it read digits that it has never seen?</source>
      <translation>对从未见过的数字，它能认得多好？</translation>
    </message>
    <message>
      <source>{held_accuracy} right, after {step} steps. Each hidden unit has become a detector of strokes.</source>
      <translation>{step} 步之后正确率为 {held_accuracy}。每个隐藏单元都成了一个笔画检测器。</translation>
    </message>
    <message>
      <source>Build one</source>
      <translation>自己搭一个</translation>
    </message>
    <message>
      <source>One hidden unit is one line. Give the network what it needs, and press Space.</source>
      <translation>一个隐藏单元就是一条直线。给网络配上它需要的单元，然后按空格键。</translation>
    </message>
    <message>
      <source>Get 99% right, with no more than 4 hidden units. You have {accuracy}.</source>
      <translation>用不超过 4 个隐藏单元达到 99% 的正确率。现在是 {accuracy}。</translation>
    </message>
    <message>
      <source>It takes three lines to fence a region in.</source>
      <translation>围住一块区域至少需要三条直线。</translation>
    </message>
    <message>
      <source>16. Neural networks</source>
      <translation>16. 神经网络</translation>
    </message>
    <message>
      <source>A model that learns its own features.</source>
      <translation>自己学习特征的模型。</translation>
    </message>
    <message>
      <source>From log loss to hinge</source>
      <translation>从对数损失到合页损失</translation>
    </message>
    <message>
      <source>The dashed curves are logistic regression’s costs, against z = θᵀx. Replace each by two straight pieces, and you have the hinge.</source>
      <translation>虚线是逻辑回归的代价随 z = θᵀx 的变化。把每条换成两段直线，就得到合页损失。</translation>
    </message>
    <message>
      <source>What will most rows cost, once it has learnt?</source>
      <translation>学完之后，大多数样本的代价是多少？</translation>
    </message>
    <message>
      <source>Exactly 0, which log loss never gives. Only {support} of the {m} rows have any say: the support vectors.</source>
      <translation>恰好是 0，而对数损失永远不会是 0。{m} 个样本中只有 {support} 个起作用：它们就是支持向量。</translation>
    </message>
    <message>
      <source>C in place of λ</source>
      <translation>用 C 代替 λ</translation>
    </message>
    <message>
      <source>By custom we drop the 1/m, and put the weight on the data’s term and not on the penalty. Neither moves the minimum, if C = 1/λ.</source>
      <translation>按照惯例，我们去掉 1/m，并把权重放在数据项上而不是惩罚项上。只要 C = 1/λ，最小值的位置就不变。</translation>
    </message>
    <message>
      <source>Is a small C like a small λ, or a large one?</source>
      <translation>小的 C 相当于小的 λ，还是大的 λ？</translation>
    </message>
    <message>
      <source>A large one. At C = {C} the penalty rules, and keeps ‖θ‖ down to {size}.</source>
      <translation>大的。C = {C} 时惩罚项占上风，把 ‖θ‖ 压到 {size}。</translation>
    </message>
    <message>
      <source>A decision, not a probability</source>
      <translation>是判定，不是概率</translation>
    </message>
    <message>
      <source>There is no sigmoid. The machine works out z, and answers by its sign. Drag the purple marker across the boundary.</source>
      <translation>这里没有 sigmoid。支持向量机算出 z，再按它的正负来回答。把紫色的查询点拖过边界试试。</translation>
    </message>
    <message>
      <source>Here z = {h}. How likely is class B?</source>
      <translation>这里 z = {h}。属于 B 类的概率是多少？</translation>
    </message>
    <message>
      <source>It does not say. z can pass 1, and is no probability. It tells only the side, and how far.</source>
      <translation>它不给出概率。z 可以超过 1，并不是概率。它只说明在哪一侧、离得多远。</translation>
    </message>
    <message>
      <source>A margin of safety</source>
      <translation>安全间隔</translation>
    </message>
    <message>
      <source>z ≥ 0 would be enough to be right. But the hinge goes on charging until z ≥ 1, or for the other class z ≤ −1. Those are the dashed lines.</source>
      <translation>要分对，z ≥ 0 就够了。但合页损失会一直收费，直到 z ≥ 1，或对另一类 z ≤ −1。这就是两条虚线。</translation>
    </message>
    <message>
      <source>Many lines split the two crowds. Which will it take?</source>
      <translation>很多直线都能分开这两群点。它会选哪一条？</translation>
    </message>
    <message>
      <source>The middle of the widest street, {width} across. Ringed rows hold its kerbs in place.</source>
      <translation>最宽的那条街的正中间，街宽 {width}。带圈的样本撑住了街的两边。</translation>
    </message>
    <message>
      <source>Why the street is wide</source>
      <translation>为什么间隔会很宽</translation>
    </message>
    <message>
      <source>w, which is θ without θ₀, stands square to the boundary. A row’s z is p, its projection on w, times ‖w‖. Point at any row to see its p.</source>
      <translation>w（即去掉 θ₀ 的 θ）垂直于边界。一个样本的 z 等于它在 w 上的投影 p 乘以 ‖w‖。指向任一样本可以看到它的 p。</translation>
    </message>
    <message>
      <source>The penalty wants ‖w‖ small. What does that ask of p?</source>
      <translation>惩罚项希望 ‖w‖ 小。这对 p 提出了什么要求？</translation>
    </message>
    <message>
      <source>That it be large for every row, which is a wide margin. Here ‖w‖ = {size}, so the street is 2/‖w‖ = {width}.</source>
      <translation>要求每个样本的 p 都大，也就是间隔要宽。这里 ‖w‖ = {size}，所以街宽是 2/‖w‖ = {width}。</translation>
    </message>
    <message>
      <source>A large C overfits</source>
      <translation>C 太大会过拟合</translation>
    </message>
    <message>
      <source>One B has strayed toward the As. At C = {C}, any row inside the margin is very dear. Afterward, drag the stray about.</source>
      <translation>有一个 B 跑到了 A 那边。C = {C} 时，任何落在间隔内的样本都非常昂贵。之后可以拖动这个离群点。</translation>
    </message>
    <message>
      <source>What will the boundary do for that one row?</source>
      <translation>为了这一个样本，边界会怎样？</translation>
    </message>
    <message>
      <source>It swings round to get it right, and the street shrinks to {width}. One row has overruled all the rest.</source>
      <translation>它转过去把这个点分对，街宽缩小到 {width}。一个样本压倒了其余所有样本。</translation>
    </message>
    <message>
      <source>A small C underfits</source>
      <translation>C 太小会欠拟合</translation>
    </message>
    <message>
      <source>At C = {C}, rows inside the margin cost next to nothing.</source>
      <translation>C = {C} 时，落在间隔内的样本几乎不花代价。</translation>
    </message>
    <message>
      <source>How wide will the street be?</source>
      <translation>这条街会有多宽？</translation>
    </message>
    <message>
      <source>{width}, so wide that {violators} of the {m} rows are in it. The machine hardly listens to the data.</source>
      <translation>{width}，宽到 {m} 个样本中有 {violators} 个都在里面。模型几乎不听数据的了。</translation>
    </message>
    <message>
      <source>Ignore the stray</source>
      <translation>别理那个离群点</translation>
    </message>
    <message>
      <source>Between the two lies a C that gives up on the stray, and on little else.</source>
      <translation>两者之间有一个 C，它只放弃离群点，几乎不放弃别的。</translation>
    </message>
    <message>
      <source>Make the street over 1.2 wide, with at most 3 violators. Now: {width}, and {violators}.</source>
      <translation>使街宽超过 1.2，且违反间隔的样本不超过 3 个。现在：宽 {width}，{violators} 个。</translation>
    </message>
    <message>
      <source>C = {C}. One mistake on the training set has bought a boundary that you can trust.</source>
      <translation>C = {C}。训练集上的一个错误，换来了一条可信的边界。</translation>
    </message>
    <message>
      <source>17. Large margins</source>
      <translation>17. 大间隔分类</translation>
    </message>
    <message>
      <source>The support vector machine wants to be right with room to spare.</source>
      <translation>支持向量机不仅要分对，还要留有余地。</translation>
    </message>
    <message>
      <source>Likeness as a feature</source>
      <translation>把相似度当作特征</translation>
    </message>
    <message>
      <source>Put down a landmark l. As a new feature, take how much x is like it: the Gaussian kernel, a bump of width σ. Drag the landmark, or the purple marker.</source>
      <translation>放一个标记点 l。把 x 与它的相似程度当作新特征：这就是高斯核，一个宽度为 σ 的鼓包。拖动标记点或紫色的查询点试试。</translation>
    </message>
    <message>
      <source>What is f on the landmark, and far from it?</source>
      <translation>在标记点上 f 是多少？离它很远时呢？</translation>
    </message>
    <message>
      <source>1 on it, and nearly 0 far off: {similarity(1)} at the marker. So z = −0.5 + f is positive only close by.</source>
      <translation>在标记点上是 1，远处几乎是 0：在查询点处是 {similarity(1)}。所以 z = −0.5 + f 只在附近为正。</translation>
    </message>
    <message>
      <source>θ shapes the boundary</source>
      <translation>θ 塑造边界</translation>
    </message>
    <message>
      <source>Each landmark gives a feature, and θ raises or sinks its bump. The boundary is the shore, where the sum crosses 0.</source>
      <translation>每个标记点给出一个特征，θ 使它的鼓包升高或下陷。边界就是海岸线，即总和穿过 0 的地方。</translation>
    </message>
    <message>
      <source>θ₃ is 0. What will learning do to it?</source>
      <translation>θ₃ 现在是 0。学习会把它变成什么？</translation>
    </message>
    <message>
      <source>It rises to {theta(3)}, as there is land there too. Three bumps get {accuracy} right.</source>
      <translation>它升到 {theta(3)}，因为那里也是陆地。三个鼓包的正确率是 {accuracy}。</translation>
    </message>
    <message>
      <source>Every row is a landmark</source>
      <translation>每个样本都是标记点</translation>
    </message>
    <message>
      <source>Where should landmarks go? Put one on each of the {m} training rows, and let the machine choose. SMO does that by tuning two at a time.</source>
      <translation>标记点该放在哪里？在 {m} 个训练样本上各放一个，让模型自己选。SMO 的做法是每次调整两个。</translation>
    </message>
    <message>
      <source>How many of those bumps will it use?</source>
      <translation>它会用到其中多少个鼓包？</translation>
    </message>
    <message>
      <source>Only {support}, the support vectors. All the other θ are exactly 0.</source>
      <translation>只有 {support} 个，即支持向量。其余的 θ 都恰好是 0。</translation>
    </message>
    <message>
      <source>A narrow σ</source>
      <translation>σ 很小</translation>
    </message>
    <message>
      <source>σ = {sigma} makes each bump a spike. (Libraries often ask for γ = 1/2σ², which is {gamma} here.) The hollow rows are held out.</source>
      <translation>σ = {sigma} 使每个鼓包变成尖刺。（很多库要求输入 γ = 1/2σ²，这里是 {gamma}。）空心点是留出的样本。</translation>
    </message>
    <message>
      <source>How will it do on the two sets of rows?</source>
      <translation>它在两个集合上的表现会怎样？</translation>
    </message>
    <message>
      <source>{accuracy} on training rows, but {held_accuracy} on held-out ones. It has learnt them by heart: high variance.</source>
      <translation>训练集上是 {accuracy}，验证集上却只有 {held_accuracy}。它把样本死记硬背下来了：高方差。</translation>
    </message>
    <message>
      <source>A wide σ</source>
      <translation>σ 很大</translation>
    </message>
    <message>
      <source>With σ = {sigma}, every point is much like every other.</source>
      <translation>σ = {sigma} 时，每个点都和其他点差不多相似。</translation>
    </message>
    <message>
      <source>Can the boundary still follow the moons?</source>
      <translation>边界还能贴合这两弯月牙吗？</translation>
    </message>
    <message>
      <source>No. It is nearly straight, and gets only {accuracy} right: high bias.</source>
      <translation>不能。它几乎是直的，正确率只有 {accuracy}：高偏差。</translation>
    </message>
    <message>
      <source>Or no kernel at all</source>
      <translation>或者根本不用核</translation>
    </message>
    <message>
      <source>The linear kernel is plain θᵀx. These tumours have {n} features, and we train on only {m} of them.</source>
      <translation>线性核就是普通的 θᵀx。这些肿瘤有 {n} 个特征，而我们只用其中 {m} 个样本来训练。</translation>
    </message>
    <message>
      <source>With many features and few rows, do we need a curved boundary?</source>
      <translation>特征多、样本少时，我们需要弯曲的边界吗？</translation>
    </message>
    <message>
      <source>No. A flat one gets {accuracy} of the training rows, and {held_accuracy} of the rest. More freedom would only fit noise.</source>
      <translation>不需要。平直的边界在训练集上的正确率是 {accuracy}，在其余样本上是 {held_accuracy}。更多的自由度只会去拟合噪声。</translation>
    </message>
    <message>
      <source>When</source>
      <translation>情形</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>选用</translation>
    </message>
    <message>
      <source>n is large beside m</source>
      <translation>n 相对 m 很大</translation>
    </message>
    <message>
      <source>logistic, or a linear SVM</source>
      <translation>逻辑回归或线性 SVM</translation>
    </message>
    <message>
      <source>n is small, m is middling</source>
      <translation>n 小，m 中等</translation>
    </message>
    <message>
      <source>a Gaussian SVM</source>
      <translation>高斯核 SVM</translation>
    </message>
    <message>
      <source>m is huge</source>
      <translation>m 极大</translation>
    </message>
    <message>
      <source>more features and logistic, or a network</source>
      <translation>增加特征后用逻辑回归，或神经网络</translation>
    </message>
    <message>
      <source>Which model?</source>
      <translation>选哪个模型？</translation>
    </message>
    <message>
      <source>Go by the number of features n, and of rows m.</source>
      <translation>根据特征数 n 和样本数 m 来选。</translation>
    </message>
    <message>
      <source>Here n = {n} and m = {m}. Which would you try?</source>
      <translation>这里 n = {n}，m = {m}。你会试哪一个？</translation>
    </message>
    <message>
      <source>The Gaussian SVM, which gets {accuracy}. A network could too, but is slower, and its J is not convex.</source>
      <translation>高斯核 SVM，正确率为 {accuracy}。神经网络也能做到，但更慢，而且它的 J 不是凸的。</translation>
    </message>
    <message>
      <source>Choose C and σ together</source>
      <translation>同时选择 C 和 σ</translation>
    </message>
    <message>
      <source>Each cell is a machine of its own, with its share of held-out rows wrong. Click one to take it.</source>
      <translation>每个格子是一个单独的模型，数字是它在验证集上的错误率。点击即可选用。</translation>
    </message>
    <message>
      <source>Get 95% of the held-out rows right. You have {held_accuracy}.</source>
      <translation>使验证集的正确率达到 95%。现在是 {held_accuracy}。</translation>
    </message>
    <message>
      <source>C = {C} and σ = {sigma}. Fit on one set of rows, and choose on another: that holds for every model in this course.</source>
      <translation>C = {C}，σ = {sigma}。在一个集合上拟合，在另一个集合上选择：这对本课程的每个模型都适用。</translation>
    </message>
    <message>
      <source>18. Kernels</source>
      <translation>18. 核函数</translation>
    </message>
    <message>
      <source>Features that measure likeness, and how to choose a model.</source>
      <translation>衡量相似度的特征，以及如何选择模型。</translation>
    </message>
  </context>
</TS>
