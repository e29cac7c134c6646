<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Actions</name>
    <message>
        <source>There are no points yet</source>
        <translation>还没有数据点</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>&amp;Keys and gestures</source>
        <translation>按键与鼠标操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>打开课程(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;About gdviz</source>
        <translation>关于 gdviz(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Sa&amp;mples</source>
        <translation>示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Generate points…</source>
        <translation>生成数据点(&amp;G)…</translation>
    </message>
    <message>
        <source>Restore &amp;unsaved work</source>
        <translation>恢复未保存的工作(&amp;U)</translation>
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
        <source>&amp;Export a picture or a GIF…</source>
        <translation>导出图片或 GIF(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the &amp;points…</source>
        <translation>导出数据点(&amp;P)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the &amp;trace…</source>
        <translation>导出迭代记录(&amp;T)…</translation>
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
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Remove &amp;point</source>
        <translation>删除点(&amp;P)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&amp;Hold out this point, or take it back</source>
        <translation>留出此点，或将其放回(&amp;H)</translation>
    </message>
    <message>
        <source>Hold out a &amp;quarter of the points</source>
        <translation>留出四分之一的点(&amp;Q)</translation>
    </message>
    <message>
        <source>Hold out ¼</source>
        <translation>留出 ¼</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清空(&amp;C)</translation>
    </message>
    <message>
        <source>Copy this step as &amp;text</source>
        <translation>将这一步复制为文本(&amp;T)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy this step as &amp;LaTeX</source>
        <translation>将这一步复制为 LaTeX(&amp;L)</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>Copy as &amp;numpy</source>
        <translation>复制为 numpy 脚本(&amp;N)</translation>
    </message>
    <message>
        <source>Copy the &amp;figure</source>
        <translation>复制图像(&amp;F)</translation>
    </message>
    <message>
        <source>Paste a ta&amp;ble</source>
        <translation>粘贴表格(&amp;B)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>前进一步(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>回到起点(&amp;R)</translation>
    </message>
    <message>
        <source>To the &amp;end</source>
        <translation>跳到结束(&amp;E)</translation>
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
        <source>&amp;Auto α</source>
        <translation>自动 α(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;cale the features</source>
        <translation>标准化特征(&amp;C)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>方法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Landscape</source>
        <translation>地形(&amp;L)</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit the data</source>
        <translation>缩放到全部数据(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom to fit the c&amp;ost</source>
        <translation>缩放到整个代价图(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Contours</source>
        <translation>等高线(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Slice</source>
        <translation>剖面(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;urface in 3D</source>
        <translation>三维曲面(&amp;U)</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>&amp;J by step</source>
        <translation>J 的变化(&amp;J)</translation>
    </message>
    <message>
        <source>This step, &amp;worked out</source>
        <translation>这一步的计算(&amp;W)</translation>
    </message>
    <message>
        <source>Where the &amp;gradient comes from</source>
        <translation>梯度从何而来(&amp;G)</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推导</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>数据点(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Best α</source>
        <translation>最佳 α(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Check my answer</source>
        <translation>检查我的答案(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Table of runs</source>
        <translation>各组结果表(&amp;T)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>J by d&amp;egree</source>
        <translation>各次数的 J(&amp;E)</translation>
    </message>
    <message>
        <source>By degree</source>
        <translation>按次数</translation>
    </message>
    <message>
        <source>Predict, and the normal e&amp;quation</source>
        <translation>预测与正规方程(&amp;Q)</translation>
    </message>
    <message>
        <source>Normal equation</source>
        <translation>正规方程</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>&amp;Notation b, w</source>
        <translation>使用 b、w 记号(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>P&amp;resenter mode</source>
        <translation>演示模式(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Pin this run</source>
        <translation>固定这一组(&amp;P)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>&amp;Unpin all</source>
        <translation>全部取消固定(&amp;U)</translation>
    </message>
    <message>
        <source>Three &amp;rates</source>
        <translation>三种学习速率(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;At once against one after the other</source>
        <translation>同时更新对比逐个更新(&amp;A)</translation>
    </message>
    <message>
        <source>Descent against &amp;hill climbing</source>
        <translation>梯度下降对比爬山算法(&amp;H)</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>&amp;Best line</source>
        <translation>最佳直线(&amp;B)</translation>
    </message>
    <message>
        <source>Earlier &amp;lines</source>
        <translation>之前的直线(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Errors</source>
        <translation>误差(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Squares</source>
        <translation>平方(&amp;S)</translation>
    </message>
    <message>
        <source>The &amp;gradient’s step</source>
        <translation>沿梯度的一步(&amp;G)</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>&amp;Field of arrows</source>
        <translation>方向场(&amp;F)</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>方向场</translation>
    </message>
    <message>
        <source>E&amp;qual axes</source>
        <translation>等比例坐标(&amp;Q)</translation>
    </message>
    <message>
        <source>Basin &amp;map</source>
        <translation>吸引域图(&amp;M)</translation>
    </message>
    <message>
        <source>Logarithmic &amp;J by step</source>
        <translation>J 的变化用对数坐标(&amp;J)</translation>
    </message>
    <message>
        <source>Logarithmic &amp;height</source>
        <translation>高度用对数坐标(&amp;H)</translation>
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
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>{command} ({key})</source>
        <translation>{command}（{key}）</translation>
    </message>
    <message>
        <source>Line through the &amp;origin: {name} = 0</source>
        <translation>直线过原点(&amp;O)：{name} = 0</translation>
    </message>
    <message>
        <source>Slice along {name}</source>
        <translation>沿 {name} 的剖面</translation>
    </message>
    <message>
        <source>A landscape has no points</source>
        <translation>地形没有数据点</translation>
    </message>
    <message>
        <source>With one parameter, the slice is the whole cost</source>
        <translation>只有一个参数时，剖面就是整个代价函数</translation>
    </message>
    <message>
        <source>Signed error has no minimum</source>
        <translation>带符号误差没有最小值</translation>
    </message>
    <message>
        <source>This is the derivation for squared error</source>
        <translation>这是平方误差的推导</translation>
    </message>
    <message>
        <source>There are too few points</source>
        <translation>数据点太少</translation>
    </message>
    <message>
        <source>Six runs are the most</source>
        <translation>最多六组</translation>
    </message>
    <message>
        <source>A regression has only one basin</source>
        <translation>回归只有一个吸引域</translation>
    </message>
    <message>
        <source>No run is pinned</source>
        <translation>没有固定任何一组</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>line {line} stands for rows that numpy left out; write them with np.savetxt</source>
        <translation>第 {line} 行代表 numpy 省略的行；请用 np.savetxt 写出它们</translation>
    </message>
    <message>
        <source>line {line} has {count} numbers, but the lines above have {usual}</source>
        <translation>第 {line} 行有 {count} 个数，而上面各行有 {usual} 个</translation>
    </message>
    <message>
        <source>a trace may have {count} steps at most</source>
        <translation>迭代记录最多 {count} 步</translation>
    </message>
    <message>
        <source>it holds only the start; print θ inside the loop</source>
        <translation>它只有起点；请在循环里面打印 θ</translation>
    </message>
    <message>
        <source>its steps do not go up; give the trace of one run</source>
        <translation>它的步数不是递增的；请只给出一次运行的轨迹</translation>
    </message>
    <message>
        <source>there are no numbers in it</source>
        <translation>其中没有数字</translation>
    </message>
    <message>
        <source>θ has {size} numbers here, but beside the step its lines have {count}</source>
        <translation>这里 θ 有 {size} 个数，但除步数外每行只有 {count} 个</translation>
    </message>
    <message>
        <source>θ has {size} numbers here, but its lines have {count}</source>
        <translation>这里的 θ 有 {size} 个数，但它每行有 {count} 个</translation>
    </message>
    <message>
        <source>θ has {size} numbers here, but the answer has {count}; give θ and nothing else</source>
        <translation>这里的 θ 有 {size} 个数，但答案中有 {count} 个；请只给出 θ</translation>
    </message>
    <message>
        <source>here</source>
        <translation>这里</translation>
    </message>
    <message>
        <source>These numbers agree with the right run, as far as they go.</source>
        <translation>就给出的位数而言，这些数与正确的运行一致。</translation>
    </message>
    <message>
        <source>Your code is right.</source>
        <translation>你的代码是对的。</translation>
    </message>
    <message>
        <source>The NaN may come from your data, and not from your loop.</source>
        <translation>NaN 可能来自你的数据，而不是你的循环。</translation>
    </message>
    <message>
        <source>Otherwise this would do it:</source>
        <translation>否则，这样也会得到它：</translation>
    </message>
    <message>
        <source>Your numbers are still the start.</source>
        <translation>你的数字仍然是起点。</translation>
    </message>
    <message>
        <source>Check that the loop runs, that it stores the update, and that you print its result.</source>
        <translation>请检查循环是否执行了、是否保存了更新，以及打印的是否是它的结果。</translation>
    </message>
    <message>
        <source>“{name}” never varies, so scaling it divides 0 by 0. Leave that column out.</source>
        <translation>“{name}”没有变化，缩放它就是 0 除以 0。请去掉这一列。</translation>
    </message>
    <message>
        <source>They differ by no more than float32 rounds. If your loop uses that, as PyTorch does, it may well be right.</source>
        <translation>差别不超过 float32 的舍入误差。如果你的循环像 PyTorch 那样用 float32，它很可能是对的。</translation>
    </message>
    <message>
        <source>Check the number of steps and the start, and whether your loop stops at a tolerance.</source>
        <translation>请检查步数和起点，以及你的循环是否在达到容差时停止。</translation>
    </message>
    <message>
        <source>Your trace leaves the right path at step {step}, where it has {theta}.</source>
        <translation>你的记录在第 {step} 步偏离了正确路径，那一步是 {theta}。</translation>
    </message>
    <message>
        <source>No known mistake gives these numbers.</source>
        <translation>没有哪种已知错误会得出这些数。</translation>
    </message>
    <message>
        <source>A right loop overflows too, so your code may well be right.</source>
        <translation>正确的循环也会溢出，所以你的代码很可能是对的。</translation>
    </message>
    <message>
        <source>Whole numbers match many loops, so give more digits. If your loop prints not even a decimal point, its array holds integers: begin with 0.0, not 0.</source>
        <translation>整数能与许多循环吻合，请多给几位数字。如果你的循环连小数点都不打印，那它的数组存的是整数：请用 0.0 而不是 0 作为初值。</translation>
    </message>
    <message>
        <source>If your loop scales the features, scale them here and check again.</source>
        <translation>如果你的循环缩放了特征，请在这里也缩放，然后再检查。</translation>
    </message>
    <message>
        <source>No known mistake gives these numbers, but they are nearly right.</source>
        <translation>没有已知的错误能得出这些数字，但它们几乎是对的。</translation>
    </message>
    <message>
        <source>Some rows are skipped here ({count}). If your loop keeps one with a gap, its sums are NaN.</source>
        <translation>这里跳过了一些行（{count}）。如果你的循环保留了有空缺的行，它的求和就是 NaN。</translation>
    </message>
    <message>
        <source>These are the numbers of the right run at step {step}.</source>
        <translation>这些是正确运行在第 {step} 步的数字。</translation>
    </message>
    <message>
        <source>This explains the first wrong step, but not all that follow.</source>
        <translation>这能解释第一个出错的步，但不能解释之后的全部。</translation>
    </message>
    <message>
        <source>Your numbers have overflowed, which need not be a mistake.</source>
        <translation>你的数字溢出了，这不一定是错误。</translation>
    </message>
    <message>
        <source>In float32 it overflows much sooner than here. Otherwise this would do it:</source>
        <translation>用 float32 时，它比这里溢出得早得多。否则，下面的错误会导致溢出：</translation>
    </message>
    <message>
        <source>Your loop is sound, but it gives its result in another form.</source>
        <translation>你的循环没有问题，只是结果的形式不同。</translation>
    </message>
    <message>
        <source>A mistake gives these numbers, but so does a sound loop.</source>
        <translation>有一个错误会得到这些数字，但正确的循环也会。</translation>
    </message>
    <message>
        <source>One mistake gives these numbers, which are also in another form.</source>
        <translation>一个错误就能得出这些数字，而且它们的形式也不同。</translation>
    </message>
    <message>
        <source>One mistake gives these numbers.</source>
        <translation>有一处错误会得出这些数。</translation>
    </message>
    <message>
        <source>Two mistakes together give these numbers.</source>
        <translation>两处错误合在一起会得出这些数。</translation>
    </message>
    <message>
        <source>But so does the right run at step {step}. If your loop stops at a tolerance, give more digits.</source>
        <translation>但正确运行在第 {step} 步也会得出它们。如果你的循环在达到容差时停止，请给出更多位数。</translation>
    </message>
    <message>
        <source>The run here is on x as it is, so it goes another way than yours.</source>
        <translation>这里的运行直接使用 x，所以走的路与你的不同。</translation>
    </message>
    <message>
        <source>The run here is on x as it is. To follow yours, scale the features.</source>
        <translation>这里的运行直接使用 x。要重现你的运行，请标准化特征。</translation>
    </message>
    <message>
        <source>The right run overflows by step {step}.</source>
        <translation>正确的运行到第 {step} 步就已溢出。</translation>
    </message>
    <message>
        <source>At step {step} the right run has {name} = {theta}.</source>
        <translation>正确的运行在第 {step} 步得到 {name} = {theta}。</translation>
    </message>
    <message>
        <source>The run has converged: this is the best fit.</source>
        <translation>已经收敛：这就是最佳拟合。</translation>
    </message>
    <message>
        <source>With α = {alpha} even a right loop diverges: on this data it is stable only below {limit}.</source>
        <translation>α = {alpha} 时，正确的循环也会发散：对这份数据，α 小于 {limit} 才稳定。</translation>
    </message>
    <message>
        <source>The run is unfinished: with α = {alpha} it reaches the minimum at step {own}.</source>
        <translation>还没有走完：α = {alpha} 时，要到第 {own} 步才到达最小值。</translation>
    </message>
    <message>
        <source>The run is unfinished, and with α = {alpha} it needs over a trillion steps.</source>
        <translation>还没有走完；α = {alpha} 时需要一万亿步以上。</translation>
    </message>
    <message>
        <source>With α = {better} it takes {auto} steps.</source>
        <translation>改用 α = {better} 需要 {auto} 步。</translation>
    </message>
    <message>
        <source>Try α = {better}.</source>
        <translation>请试试 α = {better}。</translation>
    </message>
    <message>
        <source>With scaled features it takes far fewer.</source>
        <translation>缩放特征后，所需步数会少得多。</translation>
    </message>
    <message>
        <source>So few digits may match by chance, as from a random start. Give more of them to be sure.</source>
        <translation>位数这么少，可能只是碰巧吻合，例如起点是随机的。请给出更多位数来确认。</translation>
    </message>
    <message>
        <source>If its first row is where your loop starts, give that as the start here.</source>
        <translation>如果它的第一行是你的循环的起点，请在这里把它设为起点。</translation>
    </message>
    <message>
        <source>Points are held out here, so this run sees {seen} of the {all}. If your loop takes them all, put them back and check again.</source>
        <translation>这里留出了一些点，所以这次运行只用到 {all} 个点中的 {seen} 个。如果你的循环用了全部的点，请把它们放回后再检查。</translation>
    </message>
    <message>
        <source>The features are scaled here. If your loop takes x as it is, check without scaling.</source>
        <translation>这里的特征已标准化。如果你的循环直接使用 x，请关闭标准化后再检查。</translation>
    </message>
    <message>
        <source>Some wrong loops end the same way. To be sure, check a run of ten steps too.</source>
        <translation>有些错误的循环也会得到同样的结局。为保险起见，请再检查只走十步的结果。</translation>
    </message>
    <message>
        <source>These fit just as well: {others}. To tell them apart, give a shorter run, or more digits.</source>
        <translation>以下解释同样吻合：{others}。要区分它们，请减少步数，或给出更多位数。</translation>
    </message>
    <message>
        <source>With so few digits these mistakes fit too: {others}. To be sure, give more digits, or check a run of ten steps.</source>
        <translation>位数这么少，这些错误也能吻合：{others}。要确认，请给出更多位数，或检查一次十步的运行。</translation>
    </message>
    <message>
        <source>Check that your data, α and start are the ones given here.</source>
        <translation>请确认你的数据、α 和起点与这里给出的相同。</translation>
    </message>
    <message>
        <source>Check one step by hand. From {before} the gradient is {gradient}, so your loop must print {after} next. If it does not, compare your data, α and start with those given here.</source>
        <translation>请手算一步来核对。在 {before} 处梯度是 {gradient}，所以你的循环接下来必须输出 {after}。如果不是，请将你的数据、α 和起点与这里给出的对照。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>type or paste it as printed</source>
        <translation>按输出的样子输入或粘贴</translation>
    </message>
    <message>
        <source>Your α</source>
        <translation>你的 α</translation>
    </message>
    <message>
        <source>Your start</source>
        <translation>你的起点</translation>
    </message>
    <message>
        <source>Your steps</source>
        <translation>你的步数</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Load a trace…</source>
        <translation>载入迭代记录…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Scale, and check again</source>
        <translation>缩放并重新检查</translation>
    </message>
    <message>
        <source>Your {theta}</source>
        <translation>你的 {theta}</translation>
    </message>
    <message>
        <source>the start needs {count} numbers</source>
        <translation>起点需要 {count} 个数</translation>
    </message>
    <message>
        <source>the number of steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Traces (*.csv *.tsv *.txt *.log);;All files (*)</source>
        <translation>迭代记录 (*.csv *.tsv *.txt *.log);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Load your trace: θ at each step</source>
        <translation>载入你的迭代记录：每一步的 θ</translation>
    </message>
    <message>
        <source>Trying the usual mistakes…</source>
        <translation>正在尝试各种常见错误…</translation>
    </message>
    <message>
        <source>Go to step {step}</source>
        <translation>转到第 {step} 步</translation>
    </message>
    <message>
        <source>Does your own loop print other numbers?</source>
        <translation>你自己的循环输出了不同的数？</translation>
    </message>
    <message>
        <source>Open or paste the data that it ran on, fill in the rest, and press Check. gdviz runs the usual mistakes on that data to see which gives your numbers. It never runs your code.</source>
        <translation>打开或粘贴它所用的数据，填好其余各项，再点击“检查”。gdviz 会在这份数据上逐一尝试常见错误，看哪一种得出你的数。它不会运行你的代码。</translation>
    </message>
    <message>
        <source>The right run</source>
        <translation>正确的运行</translation>
    </message>
    <message>
        <source>{path} is on the right path, but has {last} steps and not {steps}</source>
        <translation>{path} 在正确的路径上，但它有 {last} 步，而不是 {steps} 步</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>this experiment has no points</source>
        <translation>这个实验没有数据点</translation>
    </message>
    <message>
        <source>give the α of your loop with --alpha, as a number</source>
        <translation>请用 --alpha 给出你的循环的 α 数值</translation>
    </message>
    <message>
        <source>give the number of steps of your loop with --steps</source>
        <translation>请用 --steps 给出你的循环的步数</translation>
    </message>
    <message>
        <source>{option} needs values, joined to it by “=”, as in {option}=-1,2</source>
        <translation>{option} 需要取值，并用“=”连接，例如 {option}=-1,2</translation>
    </message>
    <message>
        <source>the Python package {name} is missing; in the project’s folder, run “python -m gdviz.bootstrap” or “python -m pip install .”</source>
        <translation>缺少 Python 包 {name}；请在项目文件夹中运行“python -m gdviz.bootstrap”或“python -m pip install .”</translation>
    </message>
    <message>
        <source>there is not enough memory for this</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>a table of numbers, a workbook or a .gdviz file</source>
        <translation>数据表、工作簿或 .gdviz 文件</translation>
    </message>
    <message>
        <source>the learning rate (default: auto, a quarter of the stable limit)</source>
        <translation>学习速率（默认：自动，取稳定上限的四分之一）</translation>
    </message>
    <message>
        <source>θ at step 0, intercept first, as in --start=-1,2 (default: zeros)</source>
        <translation>第 0 步的 θ，截距在前，例如 --start=-1,2（默认：全为零）</translation>
    </message>
    <message>
        <source>hold θ0 at 0, so that the line goes through the origin</source>
        <translation>令 θ0 = 0，使直线过原点</translation>
    </message>
    <message>
        <source>undo that, for a saved experiment</source>
        <translation>对已保存的实验，恢复截距</translation>
    </message>
    <message>
        <source>reading a table</source>
        <translation>读取表格</translation>
    </message>
    <message>
        <source>a column for x, by name or by number from 1 (default: the other numeric ones)</source>
        <translation>用作 x 的列，写列名或从 1 起的序号（默认：其余数值列）</translation>
    </message>
    <message>
        <source>the column for y (default: the last numeric one)</source>
        <translation>用作 y 的列（默认：最后一个数值列）</translation>
    </message>
    <message>
        <source>a workbook’s sheet, by name or number (default: the first with numbers)</source>
        <translation>工作簿中的工作表，写名称或序号（默认：第一个含数字的）</translation>
    </message>
    <message>
        <source>the line that names the columns, or 0 for none (default: found)</source>
        <translation>列名所在的行，0 表示没有（默认：自动查找）</translation>
    </message>
    <message>
        <source>the decimal mark, where 1,250 could be read in two ways</source>
        <translation>小数点符号，用于 1,250 有两种读法的情况</translation>
    </message>
    <message>
        <source>day or month first, where 1/2/2024 could be read in two ways</source>
        <translation>日在前还是月在前，用于 1/2/2024 有两种读法的情况</translation>
    </message>
    <message>
        <source>fit a polynomial in x, of a degree up to 15</source>
        <translation>拟合 x 的多项式，最高 15 次</translation>
    </message>
    <message>
        <source>descend on z-scores; --start is then in scaled units</source>
        <translation>在标准分上做梯度下降；此时 --start 使用标准化后的单位</translation>
    </message>
    <message>
        <source>Run gradient descent on a table, without a window.</source>
        <translation>不打开窗口，对表格运行梯度下降。</translation>
    </message>
    <message>
        <source>take exactly N steps (default: until converged, up to a cap)</source>
        <translation>恰好走 N 步（默认：直到收敛，有上限）</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>以 JSON 格式输出结果</translation>
    </message>
    <message>
        <source>write θ and J at every step to this file</source>
        <translation>把每一步的 θ 和 J 写入此文件</translation>
    </message>
    <message>
        <source>save the experiment, at its last step</source>
        <translation>保存实验，停在最后一步</translation>
    </message>
    <message>
        <source>Say why your own loop prints other numbers. Your code is never run.</source>
        <translation>说明你自己的循环为什么输出了别的数。不会运行你的代码。</translation>
    </message>
    <message>
        <source>the steps that your loop took</source>
        <translation>你的循环所走的步数</translation>
    </message>
    <message>
        <source>the θ that it printed, as in --got=-3.63,1.17</source>
        <translation>它输出的 θ，例如 --got=-3.63,1.17</translation>
    </message>
    <message>
        <source>a file with the θ that it printed at each step</source>
        <translation>记有它每一步输出的 θ 的文件</translation>
    </message>
    <message>
        <source>Draw the figure, or the descent as a GIF, without a window.</source>
        <translation>不打开窗口，绘制图像或下降过程的 GIF。</translation>
    </message>
    <message>
        <source>draw step N, or play up to it (default: the end of the run)</source>
        <translation>绘制第 N 步，或播放到该步（默认：运行结束处）</translation>
    </message>
    <message>
        <source>the picture to write: .png, .svg, .pdf or .gif</source>
        <translation>要写入的图片：.png、.svg、.pdf 或 .gif</translation>
    </message>
    <message>
        <source>the whole figure (default), or one of its views</source>
        <translation>整幅图（默认），或其中一个视图</translation>
    </message>
    <message>
        <source>leave out the numbers above the figure</source>
        <translation>不显示图上方的数字</translation>
    </message>
    <message>
        <source>use the dark theme</source>
        <translation>使用深色主题</translation>
    </message>
    <message>
        <source>a title above the figure</source>
        <translation>图上方的标题</translation>
    </message>
    <message>
        <source>The picture is of step {step}, where Play pauses; --steps chooses another.</source>
        <translation>图中是第 {step} 步，播放在此暂停；可用 --steps 另选一步。</translation>
    </message>
    <message>
        <source>The picture is of step {step}, where the run ends.</source>
        <translation>图中是第 {step} 步，运行在此结束。</translation>
    </message>
    <message>
        <source>Run 1 ends at step {step}, and is drawn there.</source>
        <translation>第 1 组在第 {step} 步结束，图中画的就是那一步。</translation>
    </message>
    <message>
        <source>Watch gradient descent fit a line. “gdviz run”, “check” and “export” work without a window.</source>
        <translation>观察梯度下降如何拟合直线。“gdviz run”、“check”和“export”不需要窗口。</translation>
    </message>
    <message>
        <source>open at step N (default: 0)</source>
        <translation>打开时停在第 N 步（默认：0）</translation>
    </message>
    <message>
        <source>“{word}” is no command; the commands are run, check and export</source>
        <translation>“{word}”不是命令；命令有 run、check 和 export</translation>
    </message>
    <message>
        <source>name a FILE, or a fixed surface with --landscape</source>
        <translation>请指定 FILE，或用 --landscape 指定固定的地形</translation>
    </message>
    <message>
        <source>{option} needs the name of a file</source>
        <translation>{option} 需要一个文件名</translation>
    </message>
    <message>
        <source>{option} would overwrite {other}; name another file</source>
        <translation>{option} 会覆盖 {other}；请换一个文件名</translation>
    </message>
    <message>
        <source>--landscape stands in place of FILE, so give only one of them</source>
        <translation>--landscape 用来代替 FILE，两者只能给出一个</translation>
    </message>
    <message>
        <source>--{option} is about a table, so name one</source>
        <translation>--{option} 是针对表格的，请指定一个表格</translation>
    </message>
    <message>
        <source>{file}: its {steps} steps would take many minutes; to take them all the same, add --steps {steps}</source>
        <translation>{file}：其中的 {steps} 步需要很多分钟；如果仍要运行，请加上 --steps {steps}</translation>
    </message>
    <message>
        <source>{doubt}; add --dates dmy or --dates mdy</source>
        <translation>{doubt}；请加上 --dates dmy 或 --dates mdy</translation>
    </message>
    <message>
        <source>{doubt}; add --decimal point or --decimal comma to name the decimal mark</source>
        <translation>{doubt}；请加上 --decimal point 或 --decimal comma 来指明小数点符号</translation>
    </message>
    <message>
        <source>{reason} (this is the sheet “{name}”; --sheet chooses another)</source>
        <translation>{reason}（这是工作表“{name}”；可用 --sheet 另选）</translation>
    </message>
    <message>
        <source>--start needs {needed} values, the intercept first, but has {given}</source>
        <translation>--start 需要 {needed} 个值，截距在前，但给出了 {given} 个</translation>
    </message>
    <message>
        <source>--start needs one value for each x ({needed}), but has {given}</source>
        <translation>--start 需要为每个 x 给一个值（共 {needed} 个），但给出了 {given} 个</translation>
    </message>
    <message>
        <source>--{setting} does not apply to --method {method}, only to {others}</source>
        <translation>--{setting} 不适用于 --method {method}，只适用于 {others}</translation>
    </message>
    <message>
        <source>--boost enlarges the intercept’s gradient, and there is none</source>
        <translation>--boost 加大的是截距的梯度，而这里没有截距</translation>
    </message>
    <message>
        <source>This is the sheet “{name}”; --sheet chooses another.</source>
        <translation>这是工作表“{name}”；可用 --sheet 另选。</translation>
    </message>
    <message>
        <source>“{empty}” is empty, so y is “{name}”; --y chooses another.</source>
        <translation>“{empty}”是空的，所以 y 是“{name}”；可用 --y 另选一列。</translation>
    </message>
    <message>
        <source>“{column}” has cells such as “{text}”, which are no numbers, so y is “{name}”.</source>
        <translation>“{column}”中有“{text}”这样的单元格，它们不是数字，所以 y 取“{name}”。</translation>
    </message>
    <message>
        <source>the name after -o must end in {suffixes}</source>
        <translation>-o 后面的文件名必须以 {suffixes} 结尾</translation>
    </message>
    <message>
        <source>a landscape has no points to draw</source>
        <translation>地形没有可绘制的数据点</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>The runs of the race</source>
        <translation>参加比赛的各组</translation>
    </message>
    <message>
        <source>Evaluated: how often J or its gradient was worked out, on all points</source>
        <translation>计算次数：在全部点上计算 J 或其梯度的次数</translation>
    </message>
    <message>
        <source>Pin this run, then change the method or α; or choose a race above.</source>
        <translation>先固定这一组，再更改方法或 α；也可以在上方选择一场比赛。</translation>
    </message>
    <message>
        <source>method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>evaluated</source>
        <translation>计算次数</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>比赛</translation>
    </message>
</context>
<context>
    <name>CostView</name>
    <message>
        <source>Contours of the cost</source>
        <translation>代价函数的等高线</translation>
    </message>
    <message>
        <source>{name} (scaled)</source>
        <translation>{name}（标准化后）</translation>
    </message>
    <message>
        <source>{name}, with the others as at the minimum</source>
        <translation>{name}（其余参数取最小值处的值）</translation>
    </message>
    <message>
        <source>The contours of J appear with the first point</source>
        <translation>添加第一个点后，就会出现 J 的等高线</translation>
    </message>
    <message>
        <source>uncoloured: near no minimum after {count} steps</source>
        <translation>未着色：{count} 步后不在任何最小值附近</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>colour: where each start leads</source>
        <translation>颜色：各起点通向哪里</translation>
    </message>
    <message>
        <source>colour: where run 1 would end</source>
        <translation>颜色：第 1 组会停在哪里</translation>
    </message>
    <message>
        <source>nearest minimum</source>
        <translation>最近的最小值</translation>
    </message>
    <message>
        <source>arrow enlarged {factor}×</source>
        <translation>箭头放大为 {factor} 倍</translation>
    </message>
    <message>
        <source>∇J points uphill</source>
        <translation>∇J 指向上坡</translation>
    </message>
    <message>
        <source>Working out J…</source>
        <translation>正在计算 J…</translation>
    </message>
    <message>
        <source>J is too large or too flat to draw here</source>
        <translation>这里的 J 太大或太平，无法绘制</translation>
    </message>
    <message>
        <source>only the path’s shadow, which can go uphill</source>
        <translation>这只是路径的投影，可能看似上坡</translation>
    </message>
    <message>
        <source>the long valley lies along other axes</source>
        <translation>狭长的山谷在其他坐标轴方向上</translation>
    </message>
    <message>
        <source>{theta} is out of view</source>
        <translation>{theta} 在视野之外</translation>
    </message>
</context>
<context>
    <name>CurveView</name>
    <message>
        <source>held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>Cost by step</source>
        <translation>代价随步数的变化</translation>
    </message>
    <message>
        <source>step {step}: J = {value}</source>
        <translation>第 {step} 步：J = {value}</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>held out, at the best fit: J = {value}</source>
        <translation>留出（最佳拟合）：J = {value}</translation>
    </message>
    <message>
        <source>held out: J = {value}</source>
        <translation>留出：J = {value}</translation>
    </message>
</context>
<context>
    <name>DataView</name>
    <message>
        <source>Data plot</source>
        <translation>数据图</translation>
    </message>
    <message>
        <source>Click to add a point, or drag one.
Then press Play.</source>
        <translation>点击可添加点，也可以拖动点。
然后点击“播放”。</translation>
    </message>
    <message>
        <source>Click to add a point</source>
        <translation>点击添加一个点</translation>
    </message>
    <message>
        <source>Shift-drag sprays many</source>
        <translation>按住 Shift 拖动可喷出许多点</translation>
    </message>
    <message>
        <source>{some} of {all} drawn</source>
        <translation>画出了 {all} 个中的 {some} 个</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>预测值与实际值</translation>
    </message>
    <message>
        <source>actual {name}</source>
        <translation>实际的{name}</translation>
    </message>
    <message>
        <source>predicted h(x)</source>
        <translation>预测值 h(x)</translation>
    </message>
    <message>
        <source>a perfect fit</source>
        <translation>完美拟合</translation>
    </message>
    <message>
        <source>every h(x) is out of view</source>
        <translation>所有 h(x) 都在视野之外</translation>
    </message>
    <message>
        <source>The plane in 3D</source>
        <translation>三维中的平面</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>one of the best</source>
        <translation>最佳之一</translation>
    </message>
    <message>
        <source>{name}, of degree {degree}</source>
        <translation>{name}，{degree} 次</translation>
    </message>
    <message>
        <source>{name}, other x at their means</source>
        <translation>{name}，其余 x 取平均值</translation>
    </message>
    <message>
        <source>this step’s batch</source>
        <translation>这一步所用的批量</translation>
    </message>
    <message>
        <source>mean area 2J = {value}</source>
        <translation>平均面积 2J = {value}</translation>
    </message>
    <message>
        <source>line above</source>
        <translation>直线在上方</translation>
    </message>
    <message>
        <source>line below</source>
        <translation>直线在下方</translation>
    </message>
</context>
<context>
    <name>Derivation</name>
    <message>
        <source>The cost is half the mean of the squared errors.</source>
        <translation>代价是误差平方的平均值的一半。</translation>
    </message>
    <message>
        <source>The chain rule: twice the inside of the square, times the inside’s change.</source>
        <translation>链式法则：平方内部的两倍，再乘以内部的导数。</translation>
    </message>
    <message>
        <source>The 2 cancels the ½. And y drops out, since {name} cannot change it.</source>
        <translation>2 与 ½ 抵消。y 不随 {name} 变化，所以消失了。</translation>
    </message>
    <message>
        <source>The line goes through the origin, so h changes with {slope} at the rate x.</source>
        <translation>直线过原点，所以 h 对 {slope} 的变化率是 x。</translation>
    </message>
    <message>
        <source>With no intercept, h changes with each parameter at the rate of its own x.</source>
        <translation>没有截距时，h 随每个参数变化的速率就是它自己的 x。</translation>
    </message>
    <message>
        <source>Give {intercept} its own x₀, which is always 1. Then h changes with each parameter at the rate of its own x.</source>
        <translation>给 {intercept} 配一个恒为 1 的 x₀。这样，h 对每个参数的变化率就是它自己的 x。</translation>
    </message>
    <message>
        <source>xⱼ is x to the power j.</source>
        <translation>xⱼ 是 x 的 j 次方。</translation>
    </message>
    <message>
        <source>z is x, scaled.</source>
        <translation>z 是标准化后的 x。</translation>
    </message>
    <message>
        <source>So each derivative is the mean of the errors, each times its xⱼ.</source>
        <translation>所以每个偏导数，都是误差乘以各自 xⱼ 的平均值。</translation>
    </message>
    <message>
        <source>For {intercept}, x₀ = 1 leaves the mean error.</source>
        <translation>对 {intercept}，x₀ = 1，剩下的就是平均误差。</translation>
    </message>
    <message>
        <source>For {slope}, it is the mean of error·x.</source>
        <translation>对 {slope}，它是误差·x 的平均值。</translation>
    </message>
    <message>
        <source>{shown} of {all}</source>
        <translation>{shown} / {all}</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Point at any symbol to see it in the plots.</source>
        <translation>把指针移到任一符号上，就能在图中看到它。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
</context>
<context>
    <name>Descriptions</name>
    <message>
        <source>There are no points. Shift and an arrow moves a cursor, and Enter adds a point there.</source>
        <translation>没有数据点。按 Shift 加方向键移动光标，按 Enter 在该处添加一个点。</translation>
    </message>
    <message>
        <source>{name} from {low} to {high}</source>
        <translation>{name} 从 {low} 到 {high}</translation>
    </message>
    <message>
        <source>Points: {count}, with {ranges}. The fit has the coefficients {fit}, intercept first.</source>
        <translation>共 {count} 个点，{ranges}。拟合的系数是 {fit}，截距在前。</translation>
    </message>
    <message>
        <source>The path began at {start}. At step {step}, {name} is {theta} and J is {cost}.</source>
        <translation>路径从 {start} 出发。第 {step} 步时，{name} 是 {theta}，J 是 {cost}。</translation>
    </message>
    <message>
        <source>The minimum is at {minimum}, where J is {least}.</source>
        <translation>最小值位于 {minimum}，该处 J 是 {least}。</translation>
    </message>
    <message>
        <source>J was {first} at step 0, and is {cost} at step {step}.</source>
        <translation>第 0 步时 J 是 {first}，第 {step} 步时是 {cost}。</translation>
    </message>
    <message>
        <source>Step {step}, J = {cost}.</source>
        <translation>第 {step} 步，J = {cost}。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Show why</source>
        <translation>查看原因</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>跳过的行</translation>
    </message>
    <message>
        <source>Gradient descent that you can touch, and whose every number you can check.</source>
        <translation>看得见、摸得着，每个数都能亲手核对的梯度下降法。</translation>
    </message>
    <message>
        <source>About gdviz</source>
        <translation>关于 gdviz</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>add point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>change α</source>
        <translation>更改 α</translation>
    </message>
    <message>
        <source>change method</source>
        <translation>更改方法</translation>
    </message>
    <message>
        <source>change model</source>
        <translation>更改模型</translation>
    </message>
    <message>
        <source>check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>generate points</source>
        <translation>生成数据点</translation>
    </message>
    <message>
        <source>go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>hold out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>move line</source>
        <translation>移动直线</translation>
    </message>
    <message>
        <source>move point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>open experiment</source>
        <translation>打开实验</translation>
    </message>
    <message>
        <source>open table</source>
        <translation>打开表格</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>remove point</source>
        <translation>删除点</translation>
    </message>
    <message>
        <source>rename column</source>
        <translation>重命名列</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>载入示例</translation>
    </message>
    <message>
        <source>set start</source>
        <translation>设置起点</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>示范</translation>
    </message>
    <message>
        <source>spray points</source>
        <translation>喷洒点</translation>
    </message>
    <message>
        <source>unpin</source>
        <translation>取消固定</translation>
    </message>
</context>
<context>
    <name>Exact</name>
    <message>
        <source>Descent against the exact fit</source>
        <translation>梯度下降与精确解的对比</translation>
    </message>
    <message>
        <source>The x to predict for</source>
        <translation>要预测的 x</translation>
    </message>
    <message>
        <source>For several x, put commas between them</source>
        <translation>有多个 x 时，用逗号分隔</translation>
    </message>
    <message>
        <source>by descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>give one value for each x: {needed}, not {given}</source>
        <translation>每个 x 需要一个值：应为 {needed} 个，而不是 {given} 个</translation>
    </message>
    <message>
        <source>This formula is for squared error. Absolute error has none, and is solved by search.</source>
        <translation>这个公式适用于平方误差。绝对误差没有公式解，要靠搜索求出。</translation>
    </message>
    <message>
        <source>Here XᵀX has no inverse, so many fits are as good. This is the one nearest the start.</source>
        <translation>这里 XᵀX 不可逆，所以有许多同样好的拟合。这是离起点最近的一个。</translation>
    </message>
    <message>
        <source>It sets ∇J = 0 and solves: no α and no steps. X has a row for each point.</source>
        <translation>令 ∇J = 0 直接求解：不需要 α，也不需要迭代。X 的每一行是一个点。</translation>
    </message>
    <message>
        <source>descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>descent, scaled</source>
        <translation>下降（标准化）</translation>
    </message>
    <message>
        <source>exact, scaled</source>
        <translation>精确（标准化）</translation>
    </message>
    <message>
        <source>Predict for {names} =</source>
        <translation>预测 {names} =</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>PDF 矢量图</translation>
    </message>
    <message>
        <source>GIF of the descent</source>
        <translation>下降过程的 GIF</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>Export the points</source>
        <translation>导出数据点</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Export θ and J by step</source>
        <translation>导出每一步的 θ 和 J</translation>
    </message>
    <message>
        <source>Copied a script that prints this step’s θ.</source>
        <translation>已复制一段脚本，它会输出这一步的 θ。</translation>
    </message>
    <message>
        <source>Copied. With so many points, the script reads them from {name} beside it.</source>
        <translation>已复制。由于点很多，脚本会从同一文件夹的 {name} 读取它们。</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>已复制图片。</translation>
    </message>
    <message>
        <source>Whole figure</source>
        <translation>整幅图</translation>
    </message>
    <message>
        <source>It plays from the start to this picture, in about ten seconds.</source>
        <translation>动画从起点播放到这个画面，约十秒。</translation>
    </message>
    <message>
        <source>The 3D surface has no vector form, so the contours stand in. PNG shows it.</source>
        <translation>三维曲面没有矢量形式，所以用等高线代替。PNG 可以显示它。</translation>
    </message>
    <message>
        <source>The plots are zoomed and marked as in the window.</source>
        <translation>各图的缩放和标记与窗口中一致。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Nothing was exported: {reason}.</source>
        <translation>未能导出：{reason}。</translation>
    </message>
    <message>
        <source>Exported {name}.</source>
        <translation>已导出 {name}。</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong</source>
        <translation>出错了</translation>
    </message>
    <message>
        <source>gdviz has met a fault of its own. Your work is still here: save it, and use Undo if the window misbehaves. This report tells the developers where to look.</source>
        <translation>gdviz 自身出现了故障。你的工作还在：请先保存；如果窗口表现异常，可以使用“撤销”。这份报告能帮开发者找到问题所在。</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>Data, m = {count}</source>
        <translation>数据，m = {count}</translation>
    </message>
    <message>
        <source>Data, m = {count}; ○ held out</source>
        <translation>数据，m = {count}；○ 为留出点</translation>
    </message>
    <message>
        <source>step {number}</source>
        <translation>第 {number} 步</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>there are more than the limit of {count} rows</source>
        <translation>行数超过了 {count} 的上限</translation>
    </message>
    <message>
        <source>there are more than the limit of {count} columns</source>
        <translation>列数超过了 {count} 的上限</translation>
    </message>
    <message>
        <source>x and y hold more than the limit of {count} numbers</source>
        <translation>x 和 y 中的数超过了 {count} 个的上限</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {size} MB</source>
        <translation>文件超过了 {size} MB 的上限</translation>
    </message>
    <message>
        <source>cannot read the file: {reason}</source>
        <translation>无法读取文件：{reason}</translation>
    </message>
    <message>
        <source>cannot write {path}: {reason}</source>
        <translation>无法写入 {path}：{reason}</translation>
    </message>
    <message>
        <source>descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Nothing was exported: the points came from {name}. Choose another name.</source>
        <translation>未导出：数据点正是来自 {name}。请换一个文件名。</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation>{name} 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Writing {name}…</source>
        <translation>正在写入 {name}…</translation>
    </message>
    <message>
        <source>Tables and experiments ({patterns});;All files (*)</source>
        <translation>表格与实验 ({patterns});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>{name} was not opened: {reason}.</source>
        <translation>未能打开 {name}：{reason}。</translation>
    </message>
    <message>
        <source>Nothing was opened: give one file at a time.</source>
        <translation>未打开任何文件：请一次只给一个文件。</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>Nothing was pasted: {reason}.</source>
        <translation>未能粘贴：{reason}。</translation>
    </message>
    <message>
        <source>first copy two or more columns in a spreadsheet</source>
        <translation>请先在电子表格中复制两列或更多列</translation>
    </message>
    <message>
        <source>The pasted points have replaced the earlier {count}.</source>
        <translation>粘贴的点替换了原有的 {count} 个点。</translation>
    </message>
    <message>
        <source>Add to those instead</source>
        <translation>改为追加</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>还没有文件</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <translation>正在读取 {name}…</translation>
    </message>
    <message>
        <source>{name} has changed since this work was read from it or saved to it.</source>
        <translation>自上次打开或保存以来，{name} 已被改动。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换它</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>保存实验</translation>
    </message>
    <message>
        <source>gdviz experiment</source>
        <translation>gdviz 实验</translation>
    </message>
    <message>
        <source>Save your work before closing?</source>
        <translation>关闭前要保存你的工作吗？</translation>
    </message>
    <message>
        <source>Your work on {name} is not saved. Only Undo still holds it.</source>
        <translation>你在 {name} 上的工作尚未保存，现在只能通过“撤销”找回。</translation>
    </message>
    <message>
        <source>Some of your earlier work is not saved. Only Undo still holds it.</source>
        <translation>你之前的部分工作尚未保存，现在只能通过“撤销”找回。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>回到那份工作</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>不保存并关闭</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Your work was not saved: {reason}.</source>
        <translation>你的工作未能保存：{reason}。</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统是只读的</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>Generate points</source>
        <translation>生成数据点</translation>
    </message>
    <message>
        <source>y = intercept + slope · x + noise, for x from 0 to 4</source>
        <translation>y = 截距 + 斜率 · x + 噪声，x 从 0 到 4</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>Noise (standard deviation)</source>
        <translation>噪声（标准差）</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Next seed</source>
        <translation>下一个种子</translation>
    </message>
    <message>
        <source>the number of points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>noise cannot be negative</source>
        <translation>噪声不能为负</translation>
    </message>
    <message>
        <source>Generated points</source>
        <translation>生成的数据点</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>the comma in “{text}” can be read two ways; write {whole} or {decimal}</source>
        <translation>“{text}”中的逗号有两种读法；请写成 {whole} 或 {decimal}</translation>
    </message>
    <message>
        <source>“{text}” is not a number; write it like 0.01 or 1e-5</source>
        <translation>“{text}”不是数；请写成 0.01 或 1e-5 的形式</translation>
    </message>
    <message>
        <source>{text} is too large; the limit is {limit}</source>
        <translation>{text} 太大；上限是 {limit}</translation>
    </message>
    <message>
        <source>the learning rate α must be positive, not {text}</source>
        <translation>学习速率 α 必须为正数，不能是 {text}</translation>
    </message>
    <message>
        <source>{what} must be a whole number from {low} to {high}, not “{text}”</source>
        <translation>{what}必须是 {low} 到 {high} 之间的整数，不能是“{text}”</translation>
    </message>
    <message>
        <source>the step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>{clause}.</source>
        <translation>{clause}。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>On the data</source>
        <translation>在数据图上</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加一个点</translation>
    </message>
    <message>
        <source>Drag a point</source>
        <translation>拖动点</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>移动它</translation>
    </message>
    <message>
        <source>Right-click a point</source>
        <translation>右键点击点</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>删除它</translation>
    </message>
    <message>
        <source>Ctrl-click a point</source>
        <translation>Ctrl+点击点</translation>
    </message>
    <message>
        <source>Hold it out, or take it back</source>
        <translation>留出它，或将其放回</translation>
    </message>
    <message>
        <source>Shift-drag</source>
        <translation>Shift+拖动</translation>
    </message>
    <message>
        <source>Spray many points</source>
        <translation>喷出许多点</translation>
    </message>
    <message>
        <source>Drag a diamond</source>
        <translation>拖动菱形</translation>
    </message>
    <message>
        <source>Move the line by hand</source>
        <translation>手动移动直线</translation>
    </message>
    <message>
        <source>On the cost</source>
        <translation>在代价图上</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>点击或拖动</translation>
    </message>
    <message>
        <source>Set the start; in 3D, turn the view</source>
        <translation>设置起点；三维中为旋转视角</translation>
    </message>
    <message>
        <source>Hover</source>
        <translation>悬停</translation>
    </message>
    <message>
        <source>See J there, and its line on the data; not in 3D</source>
        <translation>查看该处的 J，以及数据图上对应的直线；3D 中除外</translation>
    </message>
    <message>
        <source>On either</source>
        <translation>在两种图上</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom; over an axis, that axis alone</source>
        <translation>缩放；在坐标轴上只缩放该轴</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <translation>不用鼠标</translation>
    </message>
    <message>
        <source>Go to the next plot or control</source>
        <translation>转到下一幅图或下一个控件</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Move a plot’s cursor</source>
        <translation>移动图中的光标</translation>
    </message>
    <message>
        <source>Press a button, or click at the cursor</source>
        <translation>按下按钮，或在光标处点击</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+方向键</translation>
    </message>
    <message>
        <source>Drag what is under the cursor</source>
        <translation>拖动光标下的对象</translation>
    </message>
    <message>
        <source>Go to the previous or the next point</source>
        <translation>转到上一个或下一个点</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Move a slider</source>
        <translation>移动滑块</translation>
    </message>
    <message>
        <source>Keys and gestures</source>
        <translation>按键与鼠标操作</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>there is no display to open the window on; start gdviz from a desktop or through “ssh -X”, or use “gdviz run FILE”, which needs none</source>
        <translation>没有可用于打开窗口的显示器；请从桌面或通过“ssh -X”启动 gdviz，或使用不需要显示器的“gdviz run FILE”</translation>
    </message>
    <message>
        <source>Qt needs system libraries that are not installed ({libraries}); on Debian or Ubuntu, run: sudo apt-get install {packages}</source>
        <translation>Qt 需要的系统库尚未安装（{libraries}）；在 Debian 或 Ubuntu 上请运行：sudo apt-get install {packages}</translation>
    </message>
    <message>
        <source>Qt could not start ({reason}); check QT_QPA_PLATFORM, or reinstall PySide6-Essentials</source>
        <translation>Qt 无法启动（{reason}）；请检查 QT_QPA_PLATFORM，或重新安装 PySide6-Essentials</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>this is not a valid lesson: {detail}</source>
        <translation>这不是有效的课程：{detail}</translation>
    </message>
    <message>
        <source>scene {number}: {reason}</source>
        <translation>场景 {number}：{reason}</translation>
    </message>
    <message>
        <source>“ask” needs “choices”, and the number of the right one as “answer”</source>
        <translation>“ask”需要“choices”，并用“answer”给出正确选项的序号</translation>
    </message>
    <message>
        <source>a “task” needs “until” or “done” to tell when it is met</source>
        <translation>“task”需要“until”或“done”来判断何时完成</translation>
    </message>
    <message>
        <source>“axes” needs two different parameters</source>
        <translation>“axes”需要两个不同的参数</translation>
    </message>
    <message>
        <source>there is no file {name} beside the lesson</source>
        <translation>课程旁边没有文件 {name}</translation>
    </message>
    <message>
        <source>there is no sample “{name}”; the samples are {samples}</source>
        <translation>没有名为“{name}”的示例；示例有 {samples}</translation>
    </message>
    <message>
        <source>each point of “add” needs {count} numbers</source>
        <translation>“add”中的每个点需要 {count} 个数</translation>
    </message>
    <message>
        <source>“names” needs one name for each column</source>
        <translation>“names”需要为每一列给出一个名称</translation>
    </message>
    <message>
        <source>“{text}” is no sum or condition that a lesson can have</source>
        <translation>“{text}”不是课程可用的算式或条件</translation>
    </message>
    <message>
        <source>; to compare, write ==</source>
        <translation>；比较时请写 ==</translation>
    </message>
    <message>
        <source>; the facts are {names}</source>
        <translation>；可用的量有 {names}</translation>
    </message>
    <message>
        <source>Lessons (*.toml);;All files (*)</source>
        <translation>课程 (*.toml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Leave the lesson, and go back to your own work</source>
        <translation>离开课程，回到你自己的工作</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>In fact: {answer}</source>
        <translation>实际上：{answer}</translation>
    </message>
    <message>
        <source>This tells of the run before your latest changes.</source>
        <translation>这段话讲的是你最近改动之前的那次运行。</translation>
    </message>
    <message>
        <source>The lesson’s claim “{claim}” does not hold here, so it explains nothing.</source>
        <translation>课程中的断言“{claim}”在这里不成立，因此不作解释。</translation>
    </message>
    <message>
        <source>This is no longer the experiment that the scene is about. Press Reset, and try again.</source>
        <translation>这已经不是本场景所讲的实验了。请点击“重置”，再试一次。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示给我看</translation>
    </message>
    <message>
        <source>You said: {choice}</source>
        <translation>你的预测：{choice}</translation>
    </message>
    <message>
        <source>✓ You were right: {choice}</source>
        <translation>✓ 你答对了：{choice}</translation>
    </message>
    <message>
        <source>You said: {choice}
In fact: {answer}</source>
        <translation>你的预测：{choice}
实际上：{answer}</translation>
    </message>
</context>
<context>
    <name>Mistakes</name>
    <message>
        <source>One after the other</source>
        <translation>逐个更新</translation>
    </message>
    <message>
        <source>The loop changes {first}, then uses the new {first} for the derivative of {second}. Take all derivatives first.</source>
        <translation>循环先更新 {first}，再用新的 {first} 计算 {second} 的偏导数。应当先算出所有偏导数。</translation>
    </message>
    <message>
        <source>No ½ in J</source>
        <translation>J 中没有 ½</translation>
    </message>
    <message>
        <source>The gradient has 2/m, as it would for the plain mean squared error. That is the same as doubling α.</source>
        <translation>梯度中是 2/m，相当于使用普通的均方误差。效果与 α 加倍相同。</translation>
    </message>
    <message>
        <source>A sum, not a mean</source>
        <translation>求了和，没有求平均</translation>
    </message>
    <message>
        <source>The gradient is not divided by m, so each step is m times too long.</source>
        <translation>梯度没有除以 m，所以每一步都长了 m 倍。</translation>
    </message>
    <message>
        <source>The wrong sign</source>
        <translation>符号反了</translation>
    </message>
    <message>
        <source>The loop adds the gradient, and so climbs J. Taking the error as y − h(x) does the same.</source>
        <translation>循环加上了梯度，于是 J 越来越大。把误差写成 y − h(x) 也是同样的结果。</translation>
    </message>
    <message>
        <source>No factor x</source>
        <translation>漏乘了 x</translation>
    </message>
    <message>
        <source>Every parameter gets the derivative of {first}. For the others, each error must be multiplied by its x.</source>
        <translation>每个参数用的都是 {first} 的偏导数。对其余参数，每个误差都要乘以各自的 x。</translation>
    </message>
    <message>
        <source>Slope first</source>
        <translation>斜率在前</translation>
    </message>
    <message>
        <source>In scaled units</source>
        <translation>用的是标准化后的单位</translation>
    </message>
    <message>
        <source>The loop ran on z-scores, by the population or the sample deviation, and its parameters fit those and not x.</source>
        <translation>循环是在标准分上运行的（按总体或样本标准差），所以它的参数对应标准分，而不是 x。</translation>
    </message>
    <message>
        <source>One step off</source>
        <translation>差了一步</translation>
    </message>
    <message>
        <source>The loop takes one step more or fewer than you meant it to.</source>
        <translation>循环比你想要的多走或少走了一步。</translation>
    </message>
    <message>
        <source>The first row of numbers was read as a header, so the loop never saw it.</source>
        <translation>第一行数据被当成了表头，循环从未用到它。</translation>
    </message>
    <message>
        <source>The exact fit</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>This is the minimum itself, as a library solves for it. Descent has not got there by this step.</source>
        <translation>这是程序库直接解出的最小值。梯度下降到这一步还没有走到那里。</translation>
    </message>
    <message>
        <source>The last point is missing</source>
        <translation>少了最后一个点</translation>
    </message>
    <message>
        <source>x and y swapped</source>
        <translation>x 和 y 弄反了</translation>
    </message>
    <message>
        <source>The loop predicts x from y.</source>
        <translation>循环是在用 y 预测 x。</translation>
    </message>
    <message>
        <source>Shapes that do not match</source>
        <translation>数组形状不一致</translation>
    </message>
    <message>
        <source>An (m, 1) array minus an (m,) one is an m by m table, so each prediction is compared with every y.</source>
        <translation>(m, 1) 的数组减去 (m,) 的数组会得到 m×m 的表，于是每个预测值都与所有的 y 相比。</translation>
    </message>
    <message>
        <source>An array of integers</source>
        <translation>整数数组</translation>
    </message>
    <message>
        <source>The parameters are stored as whole numbers, so each update loses its fraction.</source>
        <translation>参数以整数类型存储，每次更新都丢掉了小数部分。</translation>
    </message>
    <message>
        <source>Old predictions</source>
        <translation>预测值没有更新</translation>
    </message>
    <message>
        <source>The predictions are made once, before the loop, so every step repeats the first.</source>
        <translation>预测值只在循环之前算了一次，所以每一步都在重复第一步。</translation>
    </message>
    <message>
        <source>A sum that is never reset</source>
        <translation>累加值没有清零</translation>
    </message>
    <message>
        <source>The gradient’s sum is not set back to 0 at each step, so it still holds the earlier ones.</source>
        <translation>梯度的累加值没有在每一步清零，里面还留着之前的值。</translation>
    </message>
    <message>
        <source>An update for each point</source>
        <translation>每个点更新一次</translation>
    </message>
    <message>
        <source>The update stands inside the loop over the points, which makes this stochastic descent.</source>
        <translation>更新写在了遍历数据点的循环内部，这就成了随机梯度下降。</translation>
    </message>
    <message>
        <source>Scaled by the range</source>
        <translation>按极差缩放</translation>
    </message>
    <message>
        <source>The loop ran on x less its least value or its mean, over its range, and its parameters fit that and not x.</source>
        <translation>循环用的是 x 减去最小值或平均值再除以极差，所以它的参数对应缩放后的值，而不是 x。</translation>
    </message>
    <message>
        <source>One after the other, slope first</source>
        <translation>依次更新，斜率在先</translation>
    </message>
    <message>
        <source>The loop changes {second}, then uses the new {second} for the derivative of {first}. Take all derivatives first.</source>
        <translation>循环先更新 {second}，再用新的 {second} 计算 {first} 的偏导数。应当先算出所有偏导数。</translation>
    </message>
    <message>
        <source>The ½ is left in</source>
        <translation>多留了 ½</translation>
    </message>
    <message>
        <source>The gradient has 1/(2m), but the square’s 2 cancels the ½. That is the same as halving α.</source>
        <translation>梯度中是 1/(2m)，但平方带来的 2 会与 ½ 抵消。效果与 α 减半相同。</translation>
    </message>
    <message>
        <source>The intercept never moves</source>
        <translation>截距从未更新</translation>
    </message>
    <message>
        <source>{first} keeps its start. It has a derivative like the others, with x₀ = 1.</source>
        <translation>{first} 一直停在起点。它和其他参数一样有偏导数，其中 x₀ = 1。</translation>
    </message>
    <message>
        <source>The loop scaled both x and y, and its parameters fit those.</source>
        <translation>循环把 x 和 y 都缩放了，它的参数拟合的是缩放后的值。</translation>
    </message>
    <message>
        <source>Twice the gradient</source>
        <translation>梯度多了一倍</translation>
    </message>
    <message>
        <source>The gradient has 2/m, though this cost has no square to give a 2.</source>
        <translation>梯度里有 2/m，但这个代价没有平方，不会产生 2。</translation>
    </message>
    <message>
        <source>Half the gradient</source>
        <translation>梯度只有一半</translation>
    </message>
    <message>
        <source>The gradient has 1/(2m), though this cost has no ½.</source>
        <translation>梯度里有 1/(2m)，但这个代价没有 ½。</translation>
    </message>
    <message>
        <source>The loop over the points stops one short, so it never sees the last.</source>
        <translation>遍历各点的循环少走了一次，所以从未用到最后一个点。</translation>
    </message>
    <message>
        <source>The numbers are in another order: here the intercept comes first. If you have named them, check that the names are not swapped.</source>
        <translation>数字的顺序不同：这里截距在前。如果你给它们标了名字，请检查名字是否标反了。</translation>
    </message>
    <message>
        <source>The first point is missing</source>
        <translation>少了第一个点</translation>
    </message>
    <message>
        <source>y is scaled too</source>
        <translation>y 也被缩放了</translation>
    </message>
    <message>
        <source>Scaled by the largest x</source>
        <translation>按最大的 x 缩放</translation>
    </message>
    <message>
        <source>The loop ran on x over its largest value, and its parameters fit that and not x.</source>
        <translation>循环用的是 x 除以其最大值，参数拟合的是它，而不是 x。</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>已中心化</translation>
    </message>
    <message>
        <source>The loop ran on x less its mean, so its intercept is the height at that mean.</source>
        <translation>循环用的是 x 减去均值，所以它的截距是均值处的高度。</translation>
    </message>
    <message>
        <source>Scaled, and converted back</source>
        <translation>缩放后又换算回来</translation>
    </message>
    <message>
        <source>The loop ran on scaled or centred values, which gives it another path, and then converted its parameters to the data’s units.</source>
        <translation>循环用的是缩放或中心化后的值，所以路径不同；之后它把参数换算回了数据的单位。</translation>
    </message>
    <message>
        <source>The sample deviation</source>
        <translation>样本标准差</translation>
    </message>
    <message>
        <source>The loop divides by the sample deviation, as MATLAB and pandas do. Either deviation is sound.</source>
        <translation>循环除以的是样本标准差，与 MATLAB 和 pandas 相同。两种标准差都可以。</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>Landscape: {name}</source>
        <translation>地形：{name}</translation>
    </message>
    <message>
        <source>Fit the points</source>
        <translation>拟合数据点</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Parameter across</source>
        <translation>横轴的参数</translation>
    </message>
    <message>
        <source>Parameter up</source>
        <translation>纵轴的参数</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>One after the other</source>
        <translation>逐个更新</translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation>随机梯度下降</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>AdaGrad</source>
        <translation>AdaGrad</translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation>RMSProp</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>Hill climbing</source>
        <translation>爬山算法</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>模拟退火</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>加大倍数</translation>
    </message>
    <message>
        <source>a factor on the first parameter’s gradient, which on a line is the intercept’s</source>
        <translation>第一个参数的梯度所乘的倍数；对直线来说就是截距的梯度</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批量大小</translation>
    </message>
    <message>
        <source>the points in each stochastic step</source>
        <translation>随机梯度下降每一步所用的点数</translation>
    </message>
    <message>
        <source>Momentum β</source>
        <translation>动量 β</translation>
    </message>
    <message>
        <source>the share of the velocity that is kept</source>
        <translation>速度保留的比例</translation>
    </message>
    <message>
        <source>Decay ρ</source>
        <translation>衰减 ρ</translation>
    </message>
    <message>
        <source>the share of the mean square that is kept</source>
        <translation>均方值保留的比例</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>what is added to a divisor, to keep it above 0</source>
        <translation>加在除数上、使其大于 0 的小量</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>the temperature T at step 0</source>
        <translation>第 0 步的温度 T</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>降温系数</translation>
    </message>
    <message>
        <source>the factor on T at each step</source>
        <translation>每一步乘在 T 上的系数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>picks the random numbers, for all runs of a race</source>
        <translation>决定随机数，比赛中的各组共用</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation>绝对误差</translation>
    </message>
    <message>
        <source>Signed error</source>
        <translation>带符号误差</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Rosenbrock</source>
        <translation>Rosenbrock</translation>
    </message>
    <message>
        <source>Himmelblau</source>
        <translation>Himmelblau</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>鞍点</translation>
    </message>
    <message>
        <source>Plateau</source>
        <translation>高原</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>梯田</translation>
    </message>
    <message>
        <source>Your loop</source>
        <translation>你的循环</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Degree {degree}</source>
        <translation>{degree} 次</translation>
    </message>
    <message>
        <source>{count} features</source>
        <translation>{count} 个特征</translation>
    </message>
    <message>
        <source>Scaled</source>
        <translation>已标准化</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Objections</name>
    <message>
        <source>a landscape has no points, so it takes no cost, degree, scaling or intercept</source>
        <translation>地形没有数据点，所以不能设置代价、次数、标准化或截距</translation>
    </message>
    <message>
        <source>stochastic descent draws batches of points, and a landscape has none</source>
        <translation>随机梯度下降要抽取数据点，而地形没有数据点</translation>
    </message>
    <message>
        <source>scaling moves the origin, so a scaled model needs its intercept</source>
        <translation>标准化会移动原点，所以标准化的模型必须有截距</translation>
    </message>
    <message>
        <source>a check needs the points that your loop ran on</source>
        <translation>检查需要你的循环所用的数据点</translation>
    </message>
    <message>
        <source>this method draws random numbers, and yours would be others, so it cannot be checked</source>
        <translation>这种方法要用随机数，而你的随机数不会相同，所以无法检查</translation>
    </message>
    <message>
        <source>the largest size in “{name}” is {size}, outside the limits {low} to {high}; change its unit</source>
        <translation>“{name}”中最大的绝对值是 {size}，超出了 {low} 到 {high} 的范围；请换一个单位</translation>
    </message>
    <message>
        <source>a polynomial needs a single x, and this table has several</source>
        <translation>多项式只能有一个 x，而这张表有多个</translation>
    </message>
    <message>
        <source>x reaches {size}, whose power {degree} is too extreme to compute with</source>
        <translation>x 达到了 {size}，它的 {degree} 次幂太极端，无法计算</translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation>{low} 到 {high} 之间的整数</translation>
    </message>
    <message>
        <source>positive, from {low} up</source>
        <translation>不小于 {low} 的正数</translation>
    </message>
    <message>
        <source>at least 0 and below 1</source>
        <translation>不小于 0 且小于 1 的数</translation>
    </message>
    <message>
        <source>above 0 and at most 1</source>
        <translation>大于 0 且不大于 1 的数</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>“{setting}” must be {rule}, not {text}</source>
        <translation>“{setting}”必须是{rule}，不能是 {text}</translation>
    </message>
</context>
<context>
    <name>Points</name>
    <message>
        <source>another column has that name</source>
        <translation>已有另一列叫这个名称</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Table of the points</source>
        <translation>数据点表格</translation>
    </message>
    <message>
        <source>Rename the column</source>
        <translation>重命名列</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name of the column</source>
        <translation>列的名称</translation>
    </message>
    <message>
        <source>these are too many to copy, so export them</source>
        <translation>数量太多，无法复制，请改用导出</translation>
    </message>
    <message>
        <source>Type over a number to change it, or into the last row to add a point.
Delete removes the selected rows. Double-click a heading to rename it.</source>
        <translation>直接输入即可修改数值；在最后一行输入可添加点。
按 Delete 删除选中的行。双击列名可重命名。</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Names on line</source>
        <translation>列名所在行</translation>
    </message>
    <message>
        <source>tick at least one column for x</source>
        <translation>请至少勾选一列作为 x</translation>
    </message>
    <message>
        <source>These are the first rows of a long table.</source>
        <translation>表格很长，这里只显示开头几行。</translation>
    </message>
    <message>
        <source>Choose one reading to go on.</source>
        <translation>请选择一种读法以继续。</translation>
    </message>
    <message>
        <source>Points: {count}.</source>
        <translation>数据点：{count} 个。</translation>
    </message>
    <message>
        <source>y, to predict</source>
        <translation>y，要预测的量</translation>
    </message>
    <message>
        <source>x, to predict from</source>
        <translation>x，用来预测的量</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>开头几行</translation>
    </message>
    <message>
        <source>What does “{text}” on line {line} mean?</source>
        <translation>第 {line} 行的“{text}”是什么意思？</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
</context>
<context>
    <name>Rate</name>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Learning rate α</source>
        <translation>学习速率 α</translation>
    </message>
    <message>
        <source>stable below {limit}</source>
        <translation>小于 {limit} 才稳定</translation>
    </message>
    <message>
        <source>Type any positive rate, such as 0.01 or 1e-12</source>
        <translation>可输入任意正数，例如 0.01 或 1e-12</translation>
    </message>
</context>
<context>
    <name>Readouts</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Type a start, or click on the cost</source>
        <translation>输入起点，或在代价图上点击</translation>
    </message>
    <message>
        <source>{name} at the start</source>
        <translation>起点的 {name}</translation>
    </message>
    <message>
        <source>At this step</source>
        <translation>当前这一步</translation>
    </message>
    <message>
        <source>Show every parameter, beside its exact value</source>
        <translation>显示每个参数及其精确值</translation>
    </message>
    <message>
        <source>Gradient ∇J</source>
        <translation>梯度 ∇J</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>for {x}</source>
        <translation>对应 {x}</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>all {count}</source>
        <translation>全部 {count} 个</translation>
    </message>
    <message>
        <source>Gradient ∇J, on all points</source>
        <translation>梯度 ∇J（全部的点）</translation>
    </message>
    <message>
        <source>At step {step}</source>
        <translation>第 {step} 步</translation>
    </message>
    <message>
        <source>In the data’s units:</source>
        <translation>按数据原单位：</translation>
    </message>
    <message>
        <source>{names} in data units:</source>
        <translation>{names}（数据单位）：</translation>
    </message>
    <message>
        <source>This run began at, scaled:</source>
        <translation>这次的起点（标准化后）：</translation>
    </message>
    <message>
        <source>The data changed, so this run began at {theta}. Restart returns to your start.</source>
        <translation>数据变了，所以这次从 {theta} 出发。“回到起点”可返回你设的起点。</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>gdviz was stopped with unsaved work on {name}, from {time}.</source>
        <translation>gdviz 上次中止时，{name} 有未保存的工作（{time}）。</translation>
    </message>
    <message>
        <source>gdviz was stopped with unsaved work, from {time}.</source>
        <translation>gdviz 上次中止时有未保存的工作（{time}）。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Recovered work</source>
        <translation>恢复的工作</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save your work: {reason}.</source>
        <translation>无法保留恢复副本，请及时保存：{reason}。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>{alpha} (Auto)</source>
        <translation>{alpha}（自动）</translation>
    </message>
    <message>
        <source>{alpha}, stable below {limit}</source>
        <translation>{alpha}，小于 {limit} 才稳定</translation>
    </message>
    <message>
        <source>(the most without --steps)</source>
        <translation>（未指定 --steps 时的上限）</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>scaled θ</source>
        <translation>标准化的 θ</translation>
    </message>
    <message>
        <source>held-out J</source>
        <translation>留出点的 J</translation>
    </message>
    <message>
        <source>best θ</source>
        <translation>最佳 θ</translation>
    </message>
    <message>
        <source>least J</source>
        <translation>最小 J</translation>
    </message>
    <message>
        <source>cannot write the result: {reason}</source>
        <translation>无法写出结果：{reason}</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Source: {source}. Public domain.</source>
        <translation>来源：{source}。属于公有领域。</translation>
    </message>
    <message>
        <source>These points are made up.</source>
        <translation>这些数据是虚构的。</translation>
    </message>
    <message>
        <source>programming mark</source>
        <translation>程序设计成绩</translation>
    </message>
    <message>
        <source>term average</source>
        <translation>学期平均分</translation>
    </message>
    <message>
        <source>A dozen points</source>
        <translation>十二个点</translation>
    </message>
    <message>
        <source>A calm descent: a quick fall into the valley, then a walk along its floor.</source>
        <translation>平稳的下降：先很快落入山谷，再沿着谷底前进。</translation>
    </message>
    <message>
        <source>Exam marks, one subject</source>
        <translation>考试成绩，一门课</translation>
    </message>
    <message>
        <source>One mark predicts the term’s average. With x near 70, the slope settles at once and the intercept crawls.</source>
        <translation>用一门成绩预测学期平均分。x 在 70 左右，斜率很快稳定，截距却爬得很慢。</translation>
    </message>
    <message>
        <source>Exam marks, two subjects</source>
        <translation>考试成绩，两门课</translation>
    </message>
    <message>
        <source>A second mark adds a parameter, and the line becomes a plane. The rule stays the same.</source>
        <translation>多一门成绩就多一个参数，直线变成了平面。更新规则不变。</translation>
    </message>
    <message>
        <source>linear algebra mark</source>
        <translation>线性代数成绩</translation>
    </message>
    <message>
        <source>An outlier</source>
        <translation>一个离群点</translation>
    </message>
    <message>
        <source>Squaring lets one stray point pull the whole line. Under Model, absolute error resists it.</source>
        <translation>取平方会让一个离群点拉动整条直线。“模型”中的绝对误差则不怕它。</translation>
    </message>
    <message>
        <source>A curve</source>
        <translation>一条曲线</translation>
    </message>
    <message>
        <source>Descent finds the best line even where no line fits. Under Model, raise the degree.</source>
        <translation>即使没有合适的直线，梯度下降也会找出最好的一条。请在“模型”中提高次数。</translation>
    </message>
    <message>
        <source>Badly scaled x</source>
        <translation>尺度不当的 x</translation>
    </message>
    <message>
        <source>With x in the thousands only a tiny α is stable, and the valley is very long. Scaling cures both.</source>
        <translation>x 有好几千时，只有极小的 α 才稳定，山谷也非常长。标准化可以同时解决这两点。</translation>
    </message>
    <message>
        <source>floor area, sq ft</source>
        <translation>面积（平方英尺）</translation>
    </message>
    <message>
        <source>price, thousands</source>
        <translation>价格（千）</translation>
    </message>
    <message>
        <source>Income and food, 1857</source>
        <translation>收入与食品支出，1857 年</translation>
    </message>
    <message>
        <source>In 235 Belgian households the errors grow with income, so the richest few weigh most in J.</source>
        <translation>在 235 户比利时家庭中，误差随收入增大，所以最富的几户对 J 影响最大。</translation>
    </message>
    <message>
        <source>income</source>
        <translation>收入</translation>
    </message>
    <message>
        <source>spending on food</source>
        <translation>食品支出</translation>
    </message>
    <message>
        <source>CO₂ at Mauna Loa, 1958–2001</source>
        <translation>冒纳罗亚的 CO₂，1958–2001 年</translation>
    </message>
    <message>
        <source>Years lie far from 0, so descent needs scaling; and the rise bends, so a line is not enough.</source>
        <translation>年份离 0 很远，所以需要标准化；而且上升的趋势是弯的，直线不够用。</translation>
    </message>
    <message>
        <source>year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>CO₂, ppm</source>
        <translation>CO₂（ppm）</translation>
    </message>
    <message>
        <source>A chemical plant’s losses</source>
        <translation>化工厂的损耗</translation>
    </message>
    <message>
        <source>Three features that rise together: even scaled, their bowl is not round.</source>
        <translation>三个特征同升同降：即使标准化了，碗也不是圆的。</translation>
    </message>
    <message>
        <source>air flow</source>
        <translation>空气流量</translation>
    </message>
    <message>
        <source>water temperature</source>
        <translation>水温</translation>
    </message>
    <message>
        <source>acid concentration</source>
        <translation>酸浓度</translation>
    </message>
    <message>
        <source>stack loss</source>
        <translation>烟囱损耗</translation>
    </message>
    <message>
        <source>That is under plain descent on squared error.</source>
        <translation>这是就平方误差上的普通梯度下降而言。</translation>
    </message>
    <message>
        <source>Use plain descent</source>
        <translation>改用普通梯度下降</translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message>
        <source>this is not a file that gdviz saved</source>
        <translation>这不是 gdviz 保存的文件</translation>
    </message>
    <message>
        <source>a newer gdviz saved this, in format {version}; update gdviz to open it</source>
        <translation>此文件由更新版本的 gdviz 保存（格式 {version}）；请更新 gdviz 后再打开</translation>
    </message>
    <message>
        <source>the file is cut short or damaged ({detail})</source>
        <translation>文件不完整或已损坏（{detail}）</translation>
    </message>
    <message>
        <source>the length of “{key}” must be {count}</source>
        <translation>“{key}”的长度必须是 {count}</translation>
    </message>
    <message>
        <source>only a pinned run can have a path</source>
        <translation>只有固定的组才能带有路径</translation>
    </message>
    <message>
        <source>the current run must have colour 0</source>
        <translation>当前运行的颜色必须是 0</translation>
    </message>
    <message>
        <source>two runs have one colour</source>
        <translation>有两组的颜色相同</translation>
    </message>
    <message>
        <source>the file is not a valid experiment: {detail}</source>
        <translation>此文件不是有效的实验：{detail}</translation>
    </message>
    <message>
        <source>“{key}” has “{name}”, which is none of {known}</source>
        <translation>“{key}”的值“{name}”不在 {known} 之中</translation>
    </message>
    <message>
        <source>points are groups of rows of {count} numbers ({detail})</source>
        <translation>数据点应分组列出，每行 {count} 个数（{detail}）</translation>
    </message>
    <message>
        <source>a point is past the limit of {limit}</source>
        <translation>有一个点超出了 {limit} 的上限</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>z-scores</source>
        <translation>标准分</translation>
    </message>
    <message>
        <source>J and its two slopes</source>
        <translation>J 及其两个偏导数</translation>
    </message>
</context>
<context>
    <name>SliceView</name>
    <message>
        <source>The cost along one parameter</source>
        <translation>沿一个参数的代价</translation>
    </message>
    <message>
        <source>The curve of J appears with the first point</source>
        <translation>添加第一个点后，就会出现 J 的曲线</translation>
    </message>
    <message>
        <source>slope {derivative} = {value}</source>
        <translation>斜率 {derivative} = {value}</translation>
    </message>
    <message>
        <source>step −α·slope = {value}</source>
        <translation>步长 −α·斜率 = {value}</translation>
    </message>
    <message>
        <source>step = {value}</source>
        <translation>步长 = {value}</translation>
    </message>
    <message>
        <source>held: {name} = {value}</source>
        <translation>固定：{name} = {value}</translation>
    </message>
    <message>
        <source>the others held as they are</source>
        <translation>其余参数保持不变</translation>
    </message>
    <message>
        <source>almost no slope, so {name} barely moves</source>
        <translation>斜率几乎为零，所以 {name} 几乎不动</translation>
    </message>
    <message>
        <source>positive slope, so {name} falls</source>
        <translation>斜率为正，所以 {name} 减小</translation>
    </message>
    <message>
        <source>negative slope, so {name} grows</source>
        <translation>斜率为负，所以 {name} 增大</translation>
    </message>
    <message>
        <source>no slope, so {name} stays</source>
        <translation>斜率为零，所以 {name} 不变</translation>
    </message>
</context>
<context>
    <name>SurfaceView</name>
    <message>
        <source>The cost as a surface</source>
        <translation>代价函数的曲面</translation>
    </message>
    <message>
        <source>Preparing the 3D view…</source>
        <translation>正在准备三维视图……</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 2, which this display does not offer. The contours show the same cost, and everything else works.</source>
        <translation>三维视图需要 OpenGL 2，而当前显示环境不支持。等高线显示的是同一个代价函数，其他功能均不受影响。</translation>
    </message>
    <message>
        <source>The surface of J appears with the first point</source>
        <translation>添加第一个点后，就会出现 J 的曲面</translation>
    </message>
    <message>
        <source>J, log scale</source>
        <translation>J（对数坐标）</translation>
    </message>
    <message>
        <source>other parameters as at the minimum</source>
        <translation>其余参数取最小值处的值</translation>
    </message>
</context>
<context>
    <name>Surveys</name>
    <message>
        <source>This chart appears with the first point</source>
        <translation>添加第一个点后，就会出现此图</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Steps to converge, by learning rate</source>
        <translation>各学习速率收敛所需的步数</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>fewest steps: {steps}, at α = {alpha}</source>
        <translation>最少 {steps} 步，此时 α = {alpha}</translation>
    </message>
    <message>
        <source>fewest steps: {steps}, just below the stable limit</source>
        <translation>最少步数：{steps}，在略低于稳定上限处</translation>
    </message>
    <message>
        <source>diverges</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>○ not converged for good in {count} steps</source>
        <translation>○ {count} 步内未稳定收敛</translation>
    </message>
    <message>
        <source>Cost by degree</source>
        <translation>各次数的代价</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>J of squared error</source>
        <translation>平方误差的 J</translation>
    </message>
    <message>
        <source>degree {degree}: {costs}</source>
        <translation>{degree} 次：{costs}</translation>
    </message>
    <message>
        <source>on the points</source>
        <translation>在训练点上</translation>
    </message>
    <message>
        <source>on those held out</source>
        <translation>在留出点上</translation>
    </message>
    <message>
        <source>Exact least-squares fits:</source>
        <translation>这是最小二乘精确解：</translation>
    </message>
    <message>
        <source>descent would not finish</source>
        <translation>梯度下降无法及时收敛</translation>
    </message>
    <message>
        <source>degree {degree}: {cost}, held out {held_out}</source>
        <translation>{degree} 次：{cost}，留出 {held_out}</translation>
    </message>
    <message>
        <source>J = 0: through every point</source>
        <translation>J = 0：穿过每一个点</translation>
    </message>
    <message>
        <source>none held out yet</source>
        <translation>还没有留出点</translation>
    </message>
</context>
<context>
    <name>Symbols</name>
    <message>
        <source>J, the cost: one number for how badly the line fits.</source>
        <translation>J，代价：用一个数表示直线拟合得有多差。</translation>
    </message>
    <message>
        <source>The ½ moves no minimum. It is there to cancel the derivative’s 2.</source>
        <translation>½ 不改变最小值的位置，只是为了抵消求导得到的 2。</translation>
    </message>
    <message>
        <source>m, the number of points. Dividing by it makes a sum a mean.</source>
        <translation>m，点的个数。除以它，总和就成了平均值。</translation>
    </message>
    <message>
        <source>Add up over the points, from the first (i = 1) to the last.</source>
        <translation>对所有的点求和，从第一个（i = 1）到最后一个。</translation>
    </message>
    <message>
        <source>A point’s x. The (i) numbers the point; it is not a power.</source>
        <translation>某个点的 x。(i) 是点的编号，不是指数。</translation>
    </message>
    <message>
        <source>{zero} is 1 for every point, so {intercept} needs no rule of its own.</source>
        <translation>每个点的 {zero} 都是 1，所以 {intercept} 不需要单独的规则。</translation>
    </message>
    <message>
        <source>A point’s y: the value that the line should predict.</source>
        <translation>某个点的 y：直线应当预测出的值。</translation>
    </message>
    <message>
        <source>h(x), the prediction: the height of the line at a point’s x.</source>
        <translation>h(x)，预测值：直线在该点 x 处的高度。</translation>
    </message>
    <message>
        <source>The error: how far the line is above the point, or below it.</source>
        <translation>误差：直线比该点高出多少，或低多少。</translation>
    </message>
    <message>
        <source>Squared, errors cannot cancel, and large ones count the most.</source>
        <translation>取平方后误差不会互相抵消，而且越大的误差影响越大。</translation>
    </message>
    <message>
        <source>The 2 of the square, brought down by the derivative.</source>
        <translation>平方的 2，求导时移到了前面。</translation>
    </message>
    <message>
        <source>Any parameter: j = 0 is the intercept, and for a line j = 1 is the slope.</source>
        <translation>任一参数：j = 0 是截距；对直线来说，j = 1 是斜率。</translation>
    </message>
    <message>
        <source>{intercept}, the intercept: the height of the line at x = 0.</source>
        <translation>{intercept}，截距：x = 0 处直线的高度。</translation>
    </message>
    <message>
        <source>{slope}, the slope: how far the line rises as x grows by 1.</source>
        <translation>{slope}，斜率：x 每增加 1，直线升高多少。</translation>
    </message>
    <message>
        <source>How steeply J rises as this parameter alone grows.</source>
        <translation>只增大这个参数时，J 上升得有多陡。</translation>
    </message>
    <message>
        <source>How fast what follows changes, as this parameter alone grows.</source>
        <translation>只增大这个参数时，后面的式子变化得有多快。</translation>
    </message>
    <message>
        <source>α, the learning rate: it turns a slope into the length of a step.</source>
        <translation>α，学习速率：它把斜率换算成一步的长度。</translation>
    </message>
    <message>
        <source>The derivative points uphill, so the step goes the other way.</source>
        <translation>导数指向上坡，所以要朝相反的方向走。</translation>
    </message>
    <message>
        <source>Assignment, not equality: the right side becomes the new value.</source>
        <translation>这是赋值，不是相等：右边的结果成为新的值。</translation>
    </message>
    <message>
        <source>The boost: your factor for {intercept}, and 1 for any other parameter.</source>
        <translation>加大倍数：对 {intercept} 是你设的倍数，对其他参数是 1。</translation>
    </message>
    <message>
        <source>v gathers this parameter’s derivatives so far, the older ones fading. Adam’s V is v, corrected for having begun at 0.</source>
        <translation>v 汇集这个参数至今的导数，越早的分量越轻。Adam 的 V 是对 v 从 0 开始这一点做了修正的结果。</translation>
    </message>
    <message>
        <source>s gathers the squares of this parameter’s derivatives so far, so a steep one takes shorter steps. Adam’s S is s, corrected for having begun at 0.</source>
        <translation>s 汇集这个参数至今各导数的平方，所以越陡的参数步子越短。Adam 的 S 是对 s 从 0 开始这一点做了修正的结果。</translation>
    </message>
    <message>
        <source>All of the parameters, as one column.</source>
        <translation>全部参数，排成一个列向量。</translation>
    </message>
    <message>
        <source>X has a row for each point, and a column for what each parameter multiplies: all ones for {intercept}.</source>
        <translation>X 的每一行是一个点，每一列是某个参数所乘的量：{intercept} 那一列全是 1。</translation>
    </message>
    <message>
        <source>The y of all points, as one column.</source>
        <translation>所有点的 y，排成一个列向量。</translation>
    </message>
    <message>
        <source>A parameter: one of the landscape’s two axes.</source>
        <translation>一个参数：地形的两条轴之一。</translation>
    </message>
    <message>
        <source>{slope}, a weight: h(x) has the term {slope}·{x}.</source>
        <translation>{slope} 是权重：h(x) 含有 {slope}·{x} 这一项。</translation>
    </message>
    <message>
        <source>{intercept}, the intercept: the prediction where all other terms are 0.</source>
        <translation>{intercept} 是截距：其他各项都为 0 时的预测值。</translation>
    </message>
    <message>
        <source>A point’s z = (x − mean) / deviation. The (i) numbers the point.</source>
        <translation>某个点的 z = (x − 平均值) / 标准差。(i) 是点的编号。</translation>
    </message>
    <message>
        <source>X has a row for each point, and a column for what each parameter multiplies.</source>
        <translation>X 的每一行是一个点，每一列是某个参数所乘的量。</translation>
    </message>
    <message>
        <source>The step goes against the derivatives so far, even where the slope has turned since.</source>
        <translation>这一步逆着至今累积的导数走，即使坡度已经转向。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>it is the row of units</source>
        <translation>这是单位行</translation>
    </message>
    <message>
        <source>it is a summary of other rows</source>
        <translation>它是其他行的汇总</translation>
    </message>
    <message>
        <source>its cells do not match the columns</source>
        <translation>它的单元格与各列对不上</translation>
    </message>
    <message>
        <source>“{name}” has “{text}”</source>
        <translation>“{name}”的内容是“{text}”</translation>
    </message>
    <message>
        <source>“{name}” is empty</source>
        <translation>“{name}”为空</translation>
    </message>
    <message>
        <source>it is a note: “{text}”</source>
        <translation>这是一条注释：“{text}”</translation>
    </message>
    <message>
        <source>another table begins here, of “{text}”, and all of it is left out</source>
        <translation>这里开始是另一张表（“{text}”），整张表都未读入</translation>
    </message>
    <message>
        <source>Line {line} says “{label}”, but its numbers do not fit the rows above, so it counts as a point.</source>
        <translation>第 {line} 行写着“{label}”，但它的数与上面各行对不上，所以仍算作一个数据点。</translation>
    </message>
    <message>
        <source>Hidden or filtered rows are read too: {count}. To leave them out, copy and paste the rest.</source>
        <translation>隐藏或被筛选掉的行也已读入：{count} 行。若不要它们，请复制其余的行再粘贴。</translation>
    </message>
    <message>
        <source>Rows skipped: {skipped} of {all}.</source>
        <translation>共 {all} 行，跳过了 {skipped} 行。</translation>
    </message>
    <message>
        <source>“{name}” has the most gaps.</source>
        <translation>“{name}”的空缺最多。</translation>
    </message>
    <message>
        <source>line {line}: {reason}</source>
        <translation>第 {line} 行：{reason}</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>另有 {count} 行</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>第 {number} 列</translation>
    </message>
    <message>
        <source>no usable data: x and y need a column of numbers each, among {columns}</source>
        <translation>没有可用的数据：x 和 y 各需要一个数值列，现有的列是 {columns}</translation>
    </message>
    <message>
        <source>; “{name}” has cells such as “{text}”, so give bare numbers in one unit</source>
        <translation>；“{name}”中有“{text}”这样的单元格，请改用同一单位的纯数字</translation>
    </message>
    <message>
        <source>several columns are named “{name}”, so give a number; the columns are {columns}</source>
        <translation>有多列都叫“{name}”，请改用序号；各列是 {columns}</translation>
    </message>
    <message>
        <source>there is no column “{name}”; the columns are {columns}</source>
        <translation>没有名为“{name}”的列；各列是 {columns}</translation>
    </message>
    <message>
        <source>“{text}” on line {line} of “{name}” may have the day or the month first</source>
        <translation>“{name}”第 {line} 行的“{text}”可能是日在前，也可能是月在前</translation>
    </message>
    <message>
        <source>“{text}” on line {line} of “{name}” may have a decimal mark or a thousands separator</source>
        <translation>“{name}”第 {line} 行的“{text}”中，可能是小数点，也可能是千位分隔符</translation>
    </message>
    <message>
        <source>a quote on line {line} is never closed, or a cell there is far too long</source>
        <translation>第 {line} 行的引号没有闭合，或该处的单元格过长</translation>
    </message>
    <message>
        <source>a quote on line {line} is closed only after further rows; remove it</source>
        <translation>第 {line} 行的引号隔了几行才闭合；请删掉它</translation>
    </message>
    <message>
        <source>line {line} has {cells} cells, but the table has {columns} columns; a cell with “{delimiter}” in it needs quotes around it</source>
        <translation>第 {line} 行有 {cells} 个单元格，但表格有 {columns} 列；含有“{delimiter}”的单元格需要加引号</translation>
    </message>
    <message>
        <source>the header on line {line} has {names} names, but rows have {cells} cells; a number with a comma in it needs quotes around it</source>
        <translation>第 {line} 行的表头有 {names} 个列名，但数据行有 {cells} 个单元格；含逗号的数需要加引号</translation>
    </message>
    <message>
        <source>no data: there is no row with two numbers, an x and a y</source>
        <translation>没有数据：找不到同时含有 x 和 y 两个数的行</translation>
    </message>
    <message>
        <source>no data: there is no row with two numbers, an x and a y; line {line} is “{text}”</source>
        <translation>没有数据：找不到同时含有 x 和 y 两个数的行；第 {line} 行是“{text}”</translation>
    </message>
    <message>
        <source>line {line} holds no header</source>
        <translation>第 {line} 行没有表头</translation>
    </message>
    <message>
        <source>“{name}” is chosen twice</source>
        <translation>“{name}”被选了两次</translation>
    </message>
    <message>
        <source>“{text}” in “{name}” may begin or end with the year; give years four digits</source>
        <translation>“{name}”中的“{text}”可能年在前，也可能年在后；请把年份写成四位</translation>
    </message>
    <message>
        <source>{name} (years)</source>
        <translation>{name}（年）</translation>
    </message>
    <message>
        <source>“{name}” is not a column of numbers</source>
        <translation>“{name}”不是数值列</translation>
    </message>
    <message>
        <source>no usable rows: none has a number in every chosen column</source>
        <translation>没有可用的行：没有哪一行在所选各列中都有数</translation>
    </message>
    <message>
        <source>; “{name}” has the most gaps, so choose the columns without it</source>
        <translation>；“{name}”的空缺最多，选列时请去掉它</translation>
    </message>
    <message>
        <source>this is no workbook, so it has no sheets</source>
        <translation>这不是工作簿，没有工作表</translation>
    </message>
    <message>
        <source>this is neither text nor a workbook; save the table as CSV or xlsx</source>
        <translation>这既不是文本也不是工作簿；请将表格另存为 CSV 或 xlsx</translation>
    </message>
    <message>
        <source>this is a web page or XML; open it in a spreadsheet, and save it as CSV or xlsx</source>
        <translation>这是网页或 XML；请用电子表格打开，再另存为 CSV 或 xlsx</translation>
    </message>
    <message>
        <source>a line is longer than the limit of a million characters</source>
        <translation>有一行超过了一百万个字符的上限</translation>
    </message>
    <message>
        <source>“{name}” is in “{unit}”, but line {line} has “{text}”; use one unit throughout</source>
        <translation>“{name}”的单位是“{unit}”，但第 {line} 行是“{text}”；请统一单位</translation>
    </message>
    <message>
        <source>this workbook is in a format from before Excel 5; save it as xlsx</source>
        <translation>这个工作簿的格式早于 Excel 5；请另存为 xlsx</translation>
    </message>
    <message>
        <source>cannot unpack the workbook: {reason}</source>
        <translation>无法解压工作簿：{reason}</translation>
    </message>
    <message>
        <source>a sheet is too large to read; delete any cells far from the table</source>
        <translation>有一张工作表太大，无法读取；请删除远离表格的单元格</translation>
    </message>
    <message>
        <source>the workbook is locked by a password; save a copy without one</source>
        <translation>工作簿设有密码；请另存一份不带密码的副本</translation>
    </message>
    <message>
        <source>there is no sheet “{name}”; the sheets are {sheets}</source>
        <translation>没有名为“{name}”的工作表；现有 {sheets}</translation>
    </message>
    <message>
        <source>this is a damaged or incomplete workbook, or another kind of file</source>
        <translation>这是损坏或不完整的工作簿，或是其他类型的文件</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than the limit of {size} MB</source>
        <translation>工作簿解压后超过了 {size} MB 的上限</translation>
    </message>
    <message>
        <source>; “{text}” is no full date, so add the rest, or give a plain number</source>
        <translation>；“{text}”不是完整的日期，请补全，或改用普通的数</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Step number</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Type a step to go there</source>
        <translation>输入步数即可跳转</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Steps a second (slower: [, faster: ])</source>
        <translation>每秒的步数（减慢：[，加快：]）</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>{count} / s</source>
        <translation>{count} 步/秒</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>&amp;Menu</source>
        <translation>菜单(&amp;M)</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>each step goes against the gradient; no exact stable limit is known here.</source>
        <translation>每一步都逆着梯度走；这里没有已知的精确稳定上限。</translation>
    </message>
    <message>
        <source>each parameter sees the new value of the last, so the step is not −α∇J, though it often converges too.</source>
        <translation>每个参数都用到了前一个的新值，所以这一步不是 −α∇J，不过往往也能收敛。</translation>
    </message>
    <message>
        <source>each step follows the gradient of its batch alone, which is cheap but noisy.</source>
        <translation>每一步只沿本批量的梯度走，计算量小，但有噪声。</translation>
    </message>
    <message>
        <source>each step adds the gradient to a velocity, which gathers speed along a valley.</source>
        <translation>每一步都把梯度加到速度上，速度沿着山谷越积越大。</translation>
    </message>
    <message>
        <source>each parameter’s step is divided by the size of its own past gradients.</source>
        <translation>每个参数的步长都要除以它自己以往梯度的大小。</translation>
    </message>
    <message>
        <source>here this method takes the same steps as plain gradient descent.</source>
        <translation>在这里，此方法的每一步都与普通梯度下降相同。</translation>
    </message>
    <message>
        <source>each step follows its batch alone, so J does not fall at every step.</source>
        <translation>每一步只跟着自己的批量走，所以 J 并非每步都下降。</translation>
    </message>
    <message>
        <source>the velocity carries it past the valley floor, so J does not fall at every step.</source>
        <translation>速度带着它冲过了谷底，所以 J 并非每一步都下降。</translation>
    </message>
    <message>
        <source>with α = {alpha} a step overshoots the valley floor, so J does not fall at every step.</source>
        <translation>α = {alpha} 时，一步就会越过谷底，所以 J 并非每一步都下降。</translation>
    </message>
    <message>
        <source>each batch pulls its own way, so a fixed α = {alpha} keeps it wandering.</source>
        <translation>每个批量都往自己的方向拉，所以固定的 α = {alpha} 会让它一直游荡。</translation>
    </message>
    <message>
        <source>each step overshoots the minimum, though by ever less as its divisor grows.</source>
        <translation>每一步都越过最小值，不过随着除数变大，越过得越来越少。</translation>
    </message>
    <message>
        <source>the slope of absolute error does not shrink to 0 at its minimum, so a fixed α = {alpha} keeps overshooting.</source>
        <translation>绝对误差的斜率在最小值处不会缩小到 0，所以固定的 α = {alpha} 会不断越过它。</translation>
    </message>
    <message>
        <source>with α = {alpha} the steps do not shrink, so they keep overshooting.</source>
        <translation>α = {alpha} 时步长不会缩小，所以总是越过最小值。</translation>
    </message>
    <message>
        <source>These powers of x are too alike to tell apart, so this best fit is one of many, and may not be the very best.</source>
        <translation>x 的这些幂太相近，无法区分，所以这个最佳拟合只是许多拟合之一，未必真的最好。</translation>
    </message>
    <message>
        <source>It helps to count x from its middle, such as years from 2000.</source>
        <translation>可以把 x 改为从中间值算起，例如年份从 2000 算起。</translation>
    </message>
    <message>
        <source>Use α = {alpha}</source>
        <translation>改用 α = {alpha}</translation>
    </message>
    <message>
        <source>Use batches of {size}</source>
        <translation>批量改为 {size}</translation>
    </message>
    <message>
        <source>No boost, and Auto α</source>
        <translation>不加大，并使用自动 α</translation>
    </message>
    <message>
        <source>Use no boost</source>
        <translation>不用加大倍数</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>跳到结束</translation>
    </message>
    <message>
        <source>Start from zero</source>
        <translation>从零出发</translation>
    </message>
    <message>
        <source>Scale, and use Auto α</source>
        <translation>标准化，并使用自动 α</translation>
    </message>
    <message>
        <source>Scale the features</source>
        <translation>标准化特征</translation>
    </message>
    <message>
        <source>Use squared error</source>
        <translation>改用平方误差</translation>
    </message>
    <message>
        <source>Try hill climbing</source>
        <translation>试试爬山算法</translation>
    </message>
    <message>
        <source>Try annealing</source>
        <translation>试试模拟退火</translation>
    </message>
    <message>
        <source>more steps remain</source>
        <translation>还需要更多步</translation>
    </message>
    <message>
        <source>this run has reached one</source>
        <translation>这次运行已到达其中一个</translation>
    </message>
    <message>
        <source>one step remains</source>
        <translation>还剩 1 步</translation>
    </message>
    <message>
        <source>{count} steps remain</source>
        <translation>还剩 {count} 步</translation>
    </message>
    <message>
        <source>over a trillion steps remain</source>
        <translation>还剩一万亿步以上</translation>
    </message>
    <message>
        <source>about {count} steps remain</source>
        <translation>还剩约 {count} 步</translation>
    </message>
    <message>
        <source>No points:</source>
        <translation>没有数据点：</translation>
    </message>
    <message>
        <source>there is nothing to fit yet, so click in the data plot to add some.</source>
        <translation>还没有可拟合的数据，请在数据图中点击添加。</translation>
    </message>
    <message>
        <source>One point:</source>
        <translation>只有一个点：</translation>
    </message>
    <message>
        <source>every line through it fits perfectly, so J has a whole valley of minima; {left}.</source>
        <translation>过这个点的每条直线都能完美拟合，所以整条谷底都是 J 的最小值；{left}。</translation>
    </message>
    <message>
        <source>All x are equal:</source>
        <translation>所有 x 都相等：</translation>
    </message>
    <message>
        <source>any slope fits as well as any other, so J has a whole valley of minima; {left}.</source>
        <translation>任何斜率都拟合得一样好，所以整条谷底都是 J 的最小值；{left}。</translation>
    </message>
    <message>
        <source>All x are 0:</source>
        <translation>所有 x 都是 0：</translation>
    </message>
    <message>
        <source>a line through the origin predicts 0 there whatever its slope, so J is flat.</source>
        <translation>过原点的直线不论斜率多少，在那里都预测为 0，所以 J 是平的。</translation>
    </message>
    <message>
        <source>Ready:</source>
        <translation>就绪：</translation>
    </message>
    <message>
        <source>α = {alpha} is stable, so every step will lower J; {left}.</source>
        <translation>α = {alpha} 是稳定的，每一步都会使 J 变小；{left}。</translation>
    </message>
    <message>
        <source>Descending:</source>
        <translation>正在下降：</translation>
    </message>
    <message>
        <source>α = {alpha} is stable, so each step lowers J on the way to the minimum; {left}.</source>
        <translation>α = {alpha} 是稳定的，每一步都使 J 变小，逐渐接近最小值；{left}。</translation>
    </message>
    <message>
        <source>Zigzagging:</source>
        <translation>来回振荡：</translation>
    </message>
    <message>
        <source>α = {alpha} is over half the stable limit, so each step overshoots the minimum; {left}.</source>
        <translation>α = {alpha} 超过了稳定上限的一半，所以每一步都越过最小值；{left}。</translation>
    </message>
    <message>
        <source>α = {alpha} is over half the stable limit, so each step overshoots the valley floor; {left}.</source>
        <translation>α = {alpha} 超过了稳定上限的一半，所以每一步都越过谷底；{left}。</translation>
    </message>
    <message>
        <source>Zigzagging for ever:</source>
        <translation>永远振荡：</translation>
    </message>
    <message>
        <source>α = {alpha} is exactly the stable limit, so the overshoots never shrink.</source>
        <translation>α = {alpha} 恰好等于稳定上限，所以振荡的幅度永远不会变小。</translation>
    </message>
    <message>
        <source>Crawling:</source>
        <translation>缓慢爬行：</translation>
    </message>
    <message>
        <source>this is not yet the minimum, because α = {alpha} is far below the stable limit of {limit}; {left}.</source>
        <translation>这里还不是最小值，因为 α = {alpha} 远低于稳定上限 {limit}；{left}。</translation>
    </message>
    <message>
        <source>even scaled, the powers of x are so alike that {left}. Best line shows the end.</source>
        <translation>即使标准化，x 的各次幂仍太相似，{left}。“最佳直线”可显示终点。</translation>
    </message>
    <message>
        <source>this is not yet the minimum, because the valley is long and its floor is nearly flat; {left}.</source>
        <translation>这里还不是最小值，因为山谷很长，谷底又近乎平坦；{left}。</translation>
    </message>
    <message>
        <source>a boost of {boost} makes the valley longer here than it is with none; {left}.</source>
        <translation>加大倍数 {boost} 使这里的山谷比不加大时更长；{left}。</translation>
    </message>
    <message>
        <source>Stopped:</source>
        <translation>已停止：</translation>
    </message>
    <message>
        <source>no run goes past step {step}, and this one crawls too slowly to arrive by then; {left}.</source>
        <translation>运行最多到第 {step} 步，而它爬得太慢，到那时还到不了；{left}。</translation>
    </message>
    <message>
        <source>Converged:</source>
        <translation>已收敛：</translation>
    </message>
    <message>
        <source>{theta} has reached a minimum, and no place is lower.</source>
        <translation>{theta} 到达了最小值，没有更低的地方了。</translation>
    </message>
    <message>
        <source>Converged for now:</source>
        <translation>暂时收敛：</translation>
    </message>
    <message>
        <source>it is within a hair of the minimum, but α = {alpha} is too large for it to stay.</source>
        <translation>已非常接近最小值，但 α = {alpha} 太大，无法停留在这里。</translation>
    </message>
    <message>
        <source>it is within a hair of the minimum, but further steps can carry it off again.</source>
        <translation>已非常接近最小值，但继续走下去可能再次离开。</translation>
    </message>
    <message>
        <source>{theta} has reached a minimum of J, though others fit these points just as well.</source>
        <translation>{theta} 到达了 J 的一个最小值，不过还有别的解拟合得同样好。</translation>
    </message>
    <message>
        <source>Local minimum:</source>
        <translation>局部最小值：</translation>
    </message>
    <message>
        <source>the tries find nothing lower nearby, yet another valley goes down to J = {least}.</source>
        <translation>附近的尝试都找不到更低处，但另一个山谷可以低到 J = {least}。</translation>
    </message>
    <message>
        <source>every way leads up from here, yet another valley goes down to J = {least}.</source>
        <translation>从这里往任何方向都是上坡，但另一个山谷能低到 J = {least}。</translation>
    </message>
    <message>
        <source>No minimum:</source>
        <translation>没有最小值：</translation>
    </message>
    <message>
        <source>signed errors cancel, so here every line has the same J, however badly it fits.</source>
        <translation>带符号的误差互相抵消，所以这里每条直线的 J 都相同，不论拟合得多差。</translation>
    </message>
    <message>
        <source>signed errors cancel, so a worse line can have a lower J, and J falls for ever.</source>
        <translation>带符号的误差会互相抵消，更差的直线反而可能有更小的 J，所以 J 会一直下降。</translation>
    </message>
    <message>
        <source>Running away:</source>
        <translation>失控：</translation>
    </message>
    <message>
        <source>with α = {alpha} the steps overshoot, and J has grown far above where it began.</source>
        <translation>α = {alpha} 时每一步都走过了头，J 已远远高于起点。</translation>
    </message>
    <message>
        <source>Swinging:</source>
        <translation>摆动：</translation>
    </message>
    <message>
        <source>Not settling:</source>
        <translation>无法稳定：</translation>
    </message>
    <message>
        <source>this is not yet a minimum, because α = {alpha} makes very short steps.</source>
        <translation>这里还不是最小值，因为 α = {alpha} 使步长非常短。</translation>
    </message>
    <message>
        <source>α = {alpha} makes very short steps. Auto has to suit the farthest x, which lies far beyond the rest.</source>
        <translation>α = {alpha} 的步子极短。“自动”必须照顾最远的那个 x，而它远在其余各点之外。</translation>
    </message>
    <message>
        <source>the batches shake it across the valley, but along its nearly flat floor it barely moves.</source>
        <translation>各批数据让它在山谷两侧来回晃动，但沿着几乎平坦的谷底，它几乎没有前进。</translation>
    </message>
    <message>
        <source>it hops across a long valley, but along its nearly flat floor it barely moves.</source>
        <translation>它在狭长山谷的两侧来回跳动，但沿着几乎平坦的谷底，它几乎没有前进。</translation>
    </message>
    <message>
        <source>this is not yet a minimum, but the way down is nearly flat here.</source>
        <translation>这里还不是最小值，但此处的下坡路近乎平坦。</translation>
    </message>
    <message>
        <source>Overshot:</source>
        <translation>冲过头：</translation>
    </message>
    <message>
        <source>α = {alpha} threw it too far, onto ground that is nearly flat and above the start.</source>
        <translation>α = {alpha} 使它冲得太远，落在比起点还高、又几乎平坦的地方。</translation>
    </message>
    <message>
        <source>Stuck:</source>
        <translation>卡住了：</translation>
    </message>
    <message>
        <source>the gradient is 0 here though this is no minimum, so descent has no way to go.</source>
        <translation>这里不是最小值，梯度却是 0，所以梯度下降无路可走。</translation>
    </message>
    <message>
        <source>each step tries a random place up to α = {alpha} away, and needs no gradient.</source>
        <translation>每一步在距离 α = {alpha} 以内随机试一个位置，不需要梯度。</translation>
    </message>
    <message>
        <source>Searching:</source>
        <translation>正在搜索：</translation>
    </message>
    <message>
        <source>at T = {heat} a worse try may be kept too; tries kept: {kept} of the latest {tries}.</source>
        <translation>T = {heat} 时，更差的尝试也可能被保留；最近 {tries} 次中保留了 {kept} 次。</translation>
    </message>
    <message>
        <source>a try is kept only if it lowers J; tries kept: {kept} of the latest {tries}.</source>
        <translation>只有使 J 变小的尝试才会保留；最近 {tries} 次中保留了 {kept} 次。</translation>
    </message>
    <message>
        <source>Nearly there:</source>
        <translation>就快到了：</translation>
    </message>
    <message>
        <source>this is close to the lowest place, and few tries of up to α = {alpha} land closer.</source>
        <translation>这里已接近最低处，而距离最多为 α = {alpha} 的尝试很少能落得更近。</translation>
    </message>
    <message>
        <source>Stalled:</source>
        <translation>停滞：</translation>
    </message>
    <message>
        <source>none of the last {tries} tries was kept, since so little within α = {alpha} is lower.</source>
        <translation>最近 {tries} 次尝试都没有保留，因为距离 α = {alpha} 以内几乎没有更低的地方。</translation>
    </message>
    <message>
        <source>the line is within a hair of the best fit, and J of its minimum.</source>
        <translation>直线与最佳拟合只差毫厘，J 与其最小值也是如此。</translation>
    </message>
    <message>
        <source>Diverging:</source>
        <translation>正在发散：</translation>
    </message>
    <message>
        <source>with α = {alpha} this method overshoots further and further on these points.</source>
        <translation>α = {alpha} 时，这种方法在这些点上会越走越过头。</translation>
    </message>
    <message>
        <source>α = {alpha} is above this data’s stable limit of {limit}, so each step overshoots further than the last.</source>
        <translation>α = {alpha} 超过了这份数据的稳定上限 {limit}，所以每一步都比上一步越过得更远。</translation>
    </message>
    <message>
        <source>Overflow:</source>
        <translation>溢出：</translation>
    </message>
    <message>
        <source>α = {alpha} is above this data’s stable limit of {limit}, and the numbers have grown too large for the computer to hold.</source>
        <translation>α = {alpha} 超过了这份数据的稳定上限 {limit}，数值已大到计算机无法表示。</translation>
    </message>
    <message>
        <source>with α = {alpha} the numbers have grown too large for the computer to hold.</source>
        <translation>α = {alpha} 时，数值已大到计算机无法表示。</translation>
    </message>
    <message>
        <source>the start is so far from the data that J is too large for the computer to hold.</source>
        <translation>起点离数据太远，J 大到计算机无法表示。</translation>
    </message>
    <message>
        <source>Predict first:</source>
        <translation>请先预测：</translation>
    </message>
    <message>
        <source>the verdict appears once you have answered.</source>
        <translation>回答之后才会显示结论。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The number of points that descent sees</source>
        <translation>梯度下降所用的点数</translation>
    </message>
    <message>
        <source>What the data plot shows</source>
        <translation>数据图显示的内容</translation>
    </message>
    <message>
        <source>Rows of the table that are no points, and why</source>
        <translation>表格中没有成为数据点的行，以及原因</translation>
    </message>
    <message>
        <source>{count} skipped</source>
        <translation>跳过 {count} 行</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Plane in 3D</source>
        <translation>三维平面</translation>
    </message>
    <message>
        <source>Cost J: {name}</source>
        <translation>代价 J：{name}</translation>
    </message>
    <message>
        <source>Cost J</source>
        <translation>代价 J</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Finding the exact fit…</source>
        <translation>正在求精确拟合……</translation>
    </message>
    <message>
        <source>Nothing changed: {reason}.</source>
        <translation>未作更改：{reason}。</translation>
    </message>
    <message>
        <source>&amp;Undo {edit}</source>
        <translation>撤销(&amp;U) {edit}</translation>
    </message>
    <message>
        <source>&amp;Redo {edit}</source>
        <translation>重做(&amp;R) {edit}</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>操作已取消</translation>
    </message>
    <message>
        <source>Holding out points…</source>
        <translation>正在留出数据点……</translation>
    </message>
    <message>
        <source>Setting up the window…</source>
        <translation>正在准备窗口……</translation>
    </message>
</context>
<context>
    <name>Worked</name>
    <message>
        <source>From step {step} to step {next}</source>
        <translation>从第 {step} 步到第 {next} 步</translation>
    </message>
    <message>
        <source>From step {step} to step {next}, on its batch</source>
        <translation>从第 {step} 步到第 {next} 步，只用本批量</translation>
    </message>
    <message>
        <source>{heading}, with {derivative} boosted</source>
        <translation>{heading}，{derivative} 已加大</translation>
    </message>
    <message>
        <source>{heading}. As in any loop, rounding gives a sign to an error of 0</source>
        <translation>{heading}。和任何循环一样，舍入让本应为 0 的误差有了符号</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>both at once</source>
        <translation>两个同时更新</translation>
    </message>
    <message>
        <source>all at once</source>
        <translation>全部同时更新</translation>
    </message>
    <message>
        <source>taken after that change</source>
        <translation>在该次更新之后计算</translation>
    </message>
    <message>
        <source>the landscape’s slope</source>
        <translation>地形的斜率</translation>
    </message>
    <message>
        <source>the batch’s mean of {column}</source>
        <translation>本批 {column} 的平均值</translation>
    </message>
    <message>
        <source>mean of {column}</source>
        <translation>{column} 的平均值</translation>
    </message>
    <message>
        <source>the cost here</source>
        <translation>当前位置的代价</translation>
    </message>
    <message>
        <source>the cost of that try</source>
        <translation>这次尝试的代价</translation>
    </message>
    <message>
        <source>kept: the draw {draw} is below p</source>
        <translation>保留：随机数 {draw} 小于 p</translation>
    </message>
    <message>
        <source>not kept: the draw {draw} is above p</source>
        <translation>不保留：随机数 {draw} 大于 p</translation>
    </message>
    <message>
        <source>kept: J is lower</source>
        <translation>保留：J 更小</translation>
    </message>
    <message>
        <source>not kept: J is no lower</source>
        <translation>不保留：J 没有变小</translation>
    </message>
    <message>
        <source>Grey digits are those that a calculator needs to get the same results</source>
        <translation>灰色的数位是用计算器得出相同结果所需的</translation>
    </message>
    <message>
        <source>The arithmetic appears with the first point</source>
        <translation>添加第一个点后，就会出现计算过程</translation>
    </message>
    <message>
        <source>Significant digits</source>
        <translation>有效数字</translation>
    </message>
    <message>
        <source>{count} digits</source>
        <translation>{count} 位</translation>
    </message>
    <message>
        <source>Each point’s error at this step</source>
        <translation>这一步中每个点的误差</translation>
    </message>
</context>
</TS>
