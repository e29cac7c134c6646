<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Actions</name>
    <message>
        <source>There are no points yet</source>
        <translation>還沒有資料點</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>&amp;Keys and gestures</source>
        <translation>按鍵與滑鼠操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>開啟課程(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;About gdviz</source>
        <translation>關於 gdviz(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近開啟(&amp;R)</translation>
    </message>
    <message>
        <source>Sa&amp;mples</source>
        <translation>範例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Generate points…</source>
        <translation>產生資料點(&amp;G)…</translation>
    </message>
    <message>
        <source>Restore &amp;unsaved work</source>
        <translation>復原未儲存的工作(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export a picture or a GIF…</source>
        <translation>匯出圖片或 GIF(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the &amp;points…</source>
        <translation>匯出資料點(&amp;P)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Export the &amp;trace…</source>
        <translation>匯出迭代紀錄(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Remove &amp;point</source>
        <translation>刪除資料點(&amp;P)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>&amp;Hold out this point, or take it back</source>
        <translation>留出此點，或將它放回(&amp;H)</translation>
    </message>
    <message>
        <source>Hold out a &amp;quarter of the points</source>
        <translation>留出四分之一的點(&amp;Q)</translation>
    </message>
    <message>
        <source>Hold out ¼</source>
        <translation>留出 ¼</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清除(&amp;C)</translation>
    </message>
    <message>
        <source>Copy this step as &amp;text</source>
        <translation>將這一步複製為文字(&amp;T)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Copy this step as &amp;LaTeX</source>
        <translation>將這一步複製為 LaTeX(&amp;L)</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>Copy as &amp;numpy</source>
        <translation>複製為 numpy 程式(&amp;N)</translation>
    </message>
    <message>
        <source>Copy the &amp;figure</source>
        <translation>複製圖表(&amp;F)</translation>
    </message>
    <message>
        <source>Paste a ta&amp;ble</source>
        <translation>貼上表格(&amp;B)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>前進一步(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>後退一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>回到起點(&amp;R)</translation>
    </message>
    <message>
        <source>To the &amp;end</source>
        <translation>跳到結束(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>放慢(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Auto α</source>
        <translation>自動 α(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;cale the features</source>
        <translation>標準化特徵(&amp;C)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>標準化</translation>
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
        <translation>縮放至全部資料(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom to fit the c&amp;ost</source>
        <translation>縮放至整個成本圖(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Contours</source>
        <translation>等高線(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Slice</source>
        <translation>剖面(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;urface in 3D</source>
        <translation>三維曲面(&amp;U)</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>三維</translation>
    </message>
    <message>
        <source>&amp;J by step</source>
        <translation>J 的變化(&amp;J)</translation>
    </message>
    <message>
        <source>This step, &amp;worked out</source>
        <translation>這一步的計算(&amp;W)</translation>
    </message>
    <message>
        <source>Where the &amp;gradient comes from</source>
        <translation>梯度是怎麼來的(&amp;G)</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推導</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>資料點(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Best α</source>
        <translation>最佳 α(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Check my answer</source>
        <translation>檢查我的答案(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Table of runs</source>
        <translation>各組結果表(&amp;T)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>J by d&amp;egree</source>
        <translation>各次數的 J(&amp;E)</translation>
    </message>
    <message>
        <source>By degree</source>
        <translation>依次數</translation>
    </message>
    <message>
        <source>Predict, and the normal e&amp;quation</source>
        <translation>預測與正規方程(&amp;Q)</translation>
    </message>
    <message>
        <source>Normal equation</source>
        <translation>正規方程</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>&amp;Notation b, w</source>
        <translation>使用 b、w 符號(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主題(&amp;D)</translation>
    </message>
    <message>
        <source>P&amp;resenter mode</source>
        <translation>簡報模式(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>學習(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Pin this run</source>
        <translation>釘選這一組(&amp;P)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>釘選</translation>
    </message>
    <message>
        <source>&amp;Unpin all</source>
        <translation>全部取消釘選(&amp;U)</translation>
    </message>
    <message>
        <source>Three &amp;rates</source>
        <translation>三種學習率(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;At once against one after the other</source>
        <translation>同時更新對逐一更新(&amp;A)</translation>
    </message>
    <message>
        <source>Descent against &amp;hill climbing</source>
        <translation>梯度下降對爬山演算法(&amp;H)</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>對數</translation>
    </message>
    <message>
        <source>&amp;Best line</source>
        <translation>最佳直線(&amp;B)</translation>
    </message>
    <message>
        <source>Earlier &amp;lines</source>
        <translation>先前的直線(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Errors</source>
        <translation>誤差(&amp;E)</translation>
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
        <translation>方向場(&amp;F)</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>方向場</translation>
    </message>
    <message>
        <source>E&amp;qual axes</source>
        <translation>等比例座標(&amp;Q)</translation>
    </message>
    <message>
        <source>Basin &amp;map</source>
        <translation>吸引區域圖(&amp;M)</translation>
    </message>
    <message>
        <source>Logarithmic &amp;J by step</source>
        <translation>J 的變化用對數座標(&amp;J)</translation>
    </message>
    <message>
        <source>Logarithmic &amp;height</source>
        <translation>高度用對數座標(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>執行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>顯示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>{command} ({key})</source>
        <translation>{command}（{key}）</translation>
    </message>
    <message>
        <source>Line through the &amp;origin: {name} = 0</source>
        <translation>直線通過原點(&amp;O)：{name} = 0</translation>
    </message>
    <message>
        <source>Slice along {name}</source>
        <translation>沿 {name} 的剖面</translation>
    </message>
    <message>
        <source>A landscape has no points</source>
        <translation>地形沒有資料點</translation>
    </message>
    <message>
        <source>With one parameter, the slice is the whole cost</source>
        <translation>只有一個參數時，剖面就是整個成本函數</translation>
    </message>
    <message>
        <source>Signed error has no minimum</source>
        <translation>帶正負號的誤差沒有最小值</translation>
    </message>
    <message>
        <source>This is the derivation for squared error</source>
        <translation>這是平方誤差的推導</translation>
    </message>
    <message>
        <source>There are too few points</source>
        <translation>資料點太少</translation>
    </message>
    <message>
        <source>Six runs are the most</source>
        <translation>最多六組</translation>
    </message>
    <message>
        <source>A regression has only one basin</source>
        <translation>回歸只有一個吸引區域</translation>
    </message>
    <message>
        <source>No run is pinned</source>
        <translation>沒有釘選任何一組</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>right</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>line {line} stands for rows that numpy left out; write them with np.savetxt</source>
        <translation>第 {line} 列代表 numpy 省略的列；請用 np.savetxt 寫出它們</translation>
    </message>
    <message>
        <source>line {line} has {count} numbers, but the lines above have {usual}</source>
        <translation>第 {line} 列有 {count} 個數，但上面各列有 {usual} 個</translation>
    </message>
    <message>
        <source>a trace may have {count} steps at most</source>
        <translation>迭代紀錄最多 {count} 步</translation>
    </message>
    <message>
        <source>it holds only the start; print θ inside the loop</source>
        <translation>它只有起點；請在迴圈裡面印出 θ</translation>
    </message>
    <message>
        <source>its steps do not go up; give the trace of one run</source>
        <translation>它的步數不是遞增的；請只給出一次執行的迭代紀錄</translation>
    </message>
    <message>
        <source>there are no numbers in it</source>
        <translation>裡面沒有數字</translation>
    </message>
    <message>
        <source>θ has {size} numbers here, but beside the step its lines have {count}</source>
        <translation>這裡 θ 有 {size} 個數，但除步數外每行只有 {count} 個</translation>
    </message>
    <message>
        <source>θ has {size} numbers here, but its lines have {count}</source>
        <translation>這裡的 θ 有 {size} 個數，但它每行有 {count} 個</translation>
    </message>
    <message>
        <source>θ has {size} numbers here, but the answer has {count}; give θ and nothing else</source>
        <translation>這裡的 θ 有 {size} 個數，但答案裡有 {count} 個；請只填 θ</translation>
    </message>
    <message>
        <source>here</source>
        <translation>這裡</translation>
    </message>
    <message>
        <source>These numbers agree with the right run, as far as they go.</source>
        <translation>就給出的位數而言，這些數與正確的執行一致。</translation>
    </message>
    <message>
        <source>Your code is right.</source>
        <translation>你的程式是對的。</translation>
    </message>
    <message>
        <source>The NaN may come from your data, and not from your loop.</source>
        <translation>NaN 可能來自你的資料，而不是你的迴圈。</translation>
    </message>
    <message>
        <source>Otherwise this would do it:</source>
        <translation>否則，這樣也會得到它：</translation>
    </message>
    <message>
        <source>Your numbers are still the start.</source>
        <translation>你的數字仍然是起點。</translation>
    </message>
    <message>
        <source>Check that the loop runs, that it stores the update, and that you print its result.</source>
        <translation>請檢查迴圈是否執行了、是否儲存了更新，以及印出的是否是它的結果。</translation>
    </message>
    <message>
        <source>“{name}” never varies, so scaling it divides 0 by 0. Leave that column out.</source>
        <translation>「{name}」沒有變化，標準化時就是 0 除以 0。請去掉這一欄。</translation>
    </message>
    <message>
        <source>They differ by no more than float32 rounds. If your loop uses that, as PyTorch does, it may well be right.</source>
        <translation>差別不超過 float32 的捨入誤差。如果你的迴圈像 PyTorch 那樣用 float32，它很可能是對的。</translation>
    </message>
    <message>
        <source>Check the number of steps and the start, and whether your loop stops at a tolerance.</source>
        <translation>請檢查步數和起點，以及你的迴圈是否在達到容差時停止。</translation>
    </message>
    <message>
        <source>Your trace leaves the right path at step {step}, where it has {theta}.</source>
        <translation>你的紀錄在第 {step} 步偏離正確的路徑，那一步是 {theta}。</translation>
    </message>
    <message>
        <source>No known mistake gives these numbers.</source>
        <translation>沒有哪種已知的錯誤會得到這些數。</translation>
    </message>
    <message>
        <source>A right loop overflows too, so your code may well be right.</source>
        <translation>正確的迴圈也會溢位，所以你的程式碼很可能是對的。</translation>
    </message>
    <message>
        <source>Whole numbers match many loops, so give more digits. If your loop prints not even a decimal point, its array holds integers: begin with 0.0, not 0.</source>
        <translation>整數能與許多迴圈吻合，請多給幾位數字。如果你的迴圈連小數點都不印出，那它的陣列存的是整數：請用 0.0 而不是 0 作為初始值。</translation>
    </message>
    <message>
        <source>If your loop scales the features, scale them here and check again.</source>
        <translation>如果你的迴圈把特徵標準化了，請在這裡也標準化，然後再檢查。</translation>
    </message>
    <message>
        <source>No known mistake gives these numbers, but they are nearly right.</source>
        <translation>沒有已知的錯誤能得出這些數字，但它們幾乎是對的。</translation>
    </message>
    <message>
        <source>Some rows are skipped here ({count}). If your loop keeps one with a gap, its sums are NaN.</source>
        <translation>這裡略過了一些列（{count}）。如果你的迴圈保留了有空缺的列，它的加總就是 NaN。</translation>
    </message>
    <message>
        <source>These are the numbers of the right run at step {step}.</source>
        <translation>這些是正確執行在第 {step} 步的數字。</translation>
    </message>
    <message>
        <source>This explains the first wrong step, but not all that follow.</source>
        <translation>這能解釋第一個出錯的步驟，但無法解釋之後的全部。</translation>
    </message>
    <message>
        <source>Your numbers have overflowed, which need not be a mistake.</source>
        <translation>你的數字溢位了，這不一定是錯誤。</translation>
    </message>
    <message>
        <source>In float32 it overflows much sooner than here. Otherwise this would do it:</source>
        <translation>用 float32 時，它比這裡溢位得早得多。否則，下面的錯誤會導致溢位：</translation>
    </message>
    <message>
        <source>Your loop is sound, but it gives its result in another form.</source>
        <translation>你的迴圈沒有問題，只是結果的形式不同。</translation>
    </message>
    <message>
        <source>A mistake gives these numbers, but so does a sound loop.</source>
        <translation>有一個錯誤會得到這些數字，但正確的迴圈也會。</translation>
    </message>
    <message>
        <source>One mistake gives these numbers, which are also in another form.</source>
        <translation>一個錯誤就能得出這些數字，而且它們的形式也不同。</translation>
    </message>
    <message>
        <source>One mistake gives these numbers.</source>
        <translation>有一個錯誤會得到這些數。</translation>
    </message>
    <message>
        <source>Two mistakes together give these numbers.</source>
        <translation>兩個錯誤加在一起會得到這些數。</translation>
    </message>
    <message>
        <source>But so does the right run at step {step}. If your loop stops at a tolerance, give more digits.</source>
        <translation>但正確執行在第 {step} 步也會得出它們。如果你的迴圈在達到容許誤差時停止，請給出更多位數。</translation>
    </message>
    <message>
        <source>The run here is on x as it is, so it goes another way than yours.</source>
        <translation>這裡的執行直接使用 x，所以走的路與你的不同。</translation>
    </message>
    <message>
        <source>The run here is on x as it is. To follow yours, scale the features.</source>
        <translation>這裡的執行直接使用 x。要重現你的執行，請標準化特徵。</translation>
    </message>
    <message>
        <source>The right run overflows by step {step}.</source>
        <translation>正確的執行到第 {step} 步就已經溢位。</translation>
    </message>
    <message>
        <source>At step {step} the right run has {name} = {theta}.</source>
        <translation>正確的執行在第 {step} 步得到 {name} = {theta}。</translation>
    </message>
    <message>
        <source>The run has converged: this is the best fit.</source>
        <translation>已經收斂：這就是最佳擬合。</translation>
    </message>
    <message>
        <source>With α = {alpha} even a right loop diverges: on this data it is stable only below {limit}.</source>
        <translation>α = {alpha} 時，正確的迴圈也會發散：對這份資料，α 要小於 {limit} 才穩定。</translation>
    </message>
    <message>
        <source>The run is unfinished: with α = {alpha} it reaches the minimum at step {own}.</source>
        <translation>還沒有走完：α = {alpha} 時，要到第 {own} 步才會抵達最小值。</translation>
    </message>
    <message>
        <source>The run is unfinished, and with α = {alpha} it needs over a trillion steps.</source>
        <translation>還沒有走完；α = {alpha} 時需要超過一兆步。</translation>
    </message>
    <message>
        <source>With α = {better} it takes {auto} steps.</source>
        <translation>改用 α = {better} 需要 {auto} 步。</translation>
    </message>
    <message>
        <source>Try α = {better}.</source>
        <translation>請試試 α = {better}。</translation>
    </message>
    <message>
        <source>With scaled features it takes far fewer.</source>
        <translation>特徵標準化後，所需步數會少得多。</translation>
    </message>
    <message>
        <source>So few digits may match by chance, as from a random start. Give more of them to be sure.</source>
        <translation>位數這麼少，可能只是碰巧吻合，例如起點是隨機的。請給出更多位數來確認。</translation>
    </message>
    <message>
        <source>If its first row is where your loop starts, give that as the start here.</source>
        <translation>如果它的第一列是你的迴圈的起點，請在這裡把它設為起點。</translation>
    </message>
    <message>
        <source>Points are held out here, so this run sees {seen} of the {all}. If your loop takes them all, put them back and check again.</source>
        <translation>這裡留出了一些點，所以這次執行只用到 {all} 個點中的 {seen} 個。如果你的迴圈用了全部的點，請把它們放回後再檢查。</translation>
    </message>
    <message>
        <source>The features are scaled here. If your loop takes x as it is, check without scaling.</source>
        <translation>這裡的特徵已標準化。如果你的迴圈直接使用 x，請關閉標準化後再檢查。</translation>
    </message>
    <message>
        <source>Some wrong loops end the same way. To be sure, check a run of ten steps too.</source>
        <translation>有些錯誤的迴圈也會有同樣的結局。保險起見，請再檢查只走十步的結果。</translation>
    </message>
    <message>
        <source>These fit just as well: {others}. To tell them apart, give a shorter run, or more digits.</source>
        <translation>以下解釋同樣吻合：{others}。要分辨它們，請減少步數，或提供更多位數。</translation>
    </message>
    <message>
        <source>With so few digits these mistakes fit too: {others}. To be sure, give more digits, or check a run of ten steps.</source>
        <translation>位數這麼少，這些錯誤也能吻合：{others}。要確認，請給出更多位數，或檢查一次十步的執行。</translation>
    </message>
    <message>
        <source>Check that your data, α and start are the ones given here.</source>
        <translation>請確認你的資料、α 與起點跟這裡填的一樣。</translation>
    </message>
    <message>
        <source>Check one step by hand. From {before} the gradient is {gradient}, so your loop must print {after} next. If it does not, compare your data, α and start with those given here.</source>
        <translation>請手算一步來核對。在 {before} 的梯度是 {gradient}，所以你的迴圈接著必須印出 {after}。如果不是，請把你的資料、α 與起點跟這裡填的比對。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>type or paste it as printed</source>
        <translation>照印出的樣子輸入或貼上</translation>
    </message>
    <message>
        <source>Your α</source>
        <translation>你的 α</translation>
    </message>
    <message>
        <source>Your start</source>
        <translation>你的起點</translation>
    </message>
    <message>
        <source>Your steps</source>
        <translation>你的步數</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Load a trace…</source>
        <translation>載入迭代紀錄…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Scale, and check again</source>
        <translation>標準化並重新檢查</translation>
    </message>
    <message>
        <source>Your {theta}</source>
        <translation>你的 {theta}</translation>
    </message>
    <message>
        <source>the start needs {count} numbers</source>
        <translation>起點需要 {count} 個數</translation>
    </message>
    <message>
        <source>the number of steps</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Traces (*.csv *.tsv *.txt *.log);;All files (*)</source>
        <translation>迭代紀錄 (*.csv *.tsv *.txt *.log);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Load your trace: θ at each step</source>
        <translation>載入你的迭代紀錄：每一步的 θ</translation>
    </message>
    <message>
        <source>Trying the usual mistakes…</source>
        <translation>正在嘗試各種常見的錯誤…</translation>
    </message>
    <message>
        <source>Go to step {step}</source>
        <translation>前往第 {step} 步</translation>
    </message>
    <message>
        <source>Does your own loop print other numbers?</source>
        <translation>你自己的迴圈印出了不一樣的數？</translation>
    </message>
    <message>
        <source>Open or paste the data that it ran on, fill in the rest, and press Check. gdviz runs the usual mistakes on that data to see which gives your numbers. It never runs your code.</source>
        <translation>開啟或貼上它用的資料，填好其餘欄位，再按「檢查」。gdviz 會用這份資料逐一嘗試常見的錯誤，看哪一種會得到你的數。它不會執行你的程式。</translation>
    </message>
    <message>
        <source>The right run</source>
        <translation>正確的執行</translation>
    </message>
    <message>
        <source>{path} is on the right path, but has {last} steps and not {steps}</source>
        <translation>{path} 在正確的路徑上，但它有 {last} 步，而不是 {steps} 步</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>this experiment has no points</source>
        <translation>這個實驗沒有資料點</translation>
    </message>
    <message>
        <source>give the α of your loop with --alpha, as a number</source>
        <translation>請用 --alpha 給出你的迴圈的 α 數值</translation>
    </message>
    <message>
        <source>give the number of steps of your loop with --steps</source>
        <translation>請用 --steps 提供你的迴圈的步數</translation>
    </message>
    <message>
        <source>{option} needs values, joined to it by “=”, as in {option}=-1,2</source>
        <translation>{option} 需要數值，並用「=」連接，例如 {option}=-1,2</translation>
    </message>
    <message>
        <source>the Python package {name} is missing; in the project’s folder, run “python -m gdviz.bootstrap” or “python -m pip install .”</source>
        <translation>缺少 Python 套件 {name}；請在專案資料夾執行「python -m gdviz.bootstrap」或「python -m pip install .」</translation>
    </message>
    <message>
        <source>there is not enough memory for this</source>
        <translation>記憶體不足</translation>
    </message>
    <message>
        <source>a table of numbers, a workbook or a .gdviz file</source>
        <translation>資料表、活頁簿或 .gdviz 檔案</translation>
    </message>
    <message>
        <source>the learning rate (default: auto, a quarter of the stable limit)</source>
        <translation>學習率（預設：自動，取穩定上限的四分之一）</translation>
    </message>
    <message>
        <source>θ at step 0, intercept first, as in --start=-1,2 (default: zeros)</source>
        <translation>第 0 步的 θ，截距在前，例如 --start=-1,2（預設：全為零）</translation>
    </message>
    <message>
        <source>hold θ0 at 0, so that the line goes through the origin</source>
        <translation>把 θ0 固定為 0，讓直線通過原點</translation>
    </message>
    <message>
        <source>undo that, for a saved experiment</source>
        <translation>對已儲存的實驗，恢復截距</translation>
    </message>
    <message>
        <source>reading a table</source>
        <translation>讀取表格</translation>
    </message>
    <message>
        <source>a column for x, by name or by number from 1 (default: the other numeric ones)</source>
        <translation>當作 x 的欄，填欄名或從 1 起算的編號（預設：其餘數值欄）</translation>
    </message>
    <message>
        <source>the column for y (default: the last numeric one)</source>
        <translation>當作 y 的欄（預設：最後一個數值欄）</translation>
    </message>
    <message>
        <source>a workbook’s sheet, by name or number (default: the first with numbers)</source>
        <translation>活頁簿裡的工作表，填名稱或編號（預設：第一個有數字的）</translation>
    </message>
    <message>
        <source>the line that names the columns, or 0 for none (default: found)</source>
        <translation>欄名所在的行，0 表示沒有（預設：自動尋找）</translation>
    </message>
    <message>
        <source>the decimal mark, where 1,250 could be read in two ways</source>
        <translation>小數點符號，用於 1,250 有兩種讀法的情況</translation>
    </message>
    <message>
        <source>day or month first, where 1/2/2024 could be read in two ways</source>
        <translation>日在前還是月在前，用於 1/2/2024 有兩種讀法的情況</translation>
    </message>
    <message>
        <source>fit a polynomial in x, of a degree up to 15</source>
        <translation>擬合 x 的多項式，最高 15 次</translation>
    </message>
    <message>
        <source>descend on z-scores; --start is then in scaled units</source>
        <translation>在標準分數上做梯度下降；此時 --start 使用標準化後的單位</translation>
    </message>
    <message>
        <source>Run gradient descent on a table, without a window.</source>
        <translation>不開視窗，對表格執行梯度下降。</translation>
    </message>
    <message>
        <source>take exactly N steps (default: until converged, up to a cap)</source>
        <translation>剛好走 N 步（預設：直到收斂，有上限）</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>以 JSON 格式輸出結果</translation>
    </message>
    <message>
        <source>write θ and J at every step to this file</source>
        <translation>把每一步的 θ 與 J 寫入這個檔案</translation>
    </message>
    <message>
        <source>save the experiment, at its last step</source>
        <translation>儲存實驗，停在最後一步</translation>
    </message>
    <message>
        <source>Say why your own loop prints other numbers. Your code is never run.</source>
        <translation>說明你自己的迴圈為什麼印出別的數。不會執行你的程式。</translation>
    </message>
    <message>
        <source>the steps that your loop took</source>
        <translation>你的迴圈走的步數</translation>
    </message>
    <message>
        <source>the θ that it printed, as in --got=-3.63,1.17</source>
        <translation>它印出的 θ，例如 --got=-3.63,1.17</translation>
    </message>
    <message>
        <source>a file with the θ that it printed at each step</source>
        <translation>記錄它每一步印出的 θ 的檔案</translation>
    </message>
    <message>
        <source>Draw the figure, or the descent as a GIF, without a window.</source>
        <translation>不開視窗，繪製圖表或下降過程的 GIF。</translation>
    </message>
    <message>
        <source>draw step N, or play up to it (default: the end of the run)</source>
        <translation>繪製第 N 步，或播放到該步（預設：執行結束處）</translation>
    </message>
    <message>
        <source>the picture to write: .png, .svg, .pdf or .gif</source>
        <translation>要寫入的圖片：.png、.svg、.pdf 或 .gif</translation>
    </message>
    <message>
        <source>the whole figure (default), or one of its views</source>
        <translation>整張圖（預設），或其中一個檢視</translation>
    </message>
    <message>
        <source>leave out the numbers above the figure</source>
        <translation>不顯示圖上方的數字</translation>
    </message>
    <message>
        <source>use the dark theme</source>
        <translation>使用深色主題</translation>
    </message>
    <message>
        <source>a title above the figure</source>
        <translation>圖上方的標題</translation>
    </message>
    <message>
        <source>The picture is of step {step}, where Play pauses; --steps chooses another.</source>
        <translation>圖中是第 {step} 步，播放在此暫停；可用 --steps 另選一步。</translation>
    </message>
    <message>
        <source>The picture is of step {step}, where the run ends.</source>
        <translation>圖中是第 {step} 步，執行在此結束。</translation>
    </message>
    <message>
        <source>Run 1 ends at step {step}, and is drawn there.</source>
        <translation>第 1 組在第 {step} 步結束，圖中畫的就是那一步。</translation>
    </message>
    <message>
        <source>Watch gradient descent fit a line. “gdviz run”, “check” and “export” work without a window.</source>
        <translation>觀察梯度下降如何擬合直線。「gdviz run」、「check」與「export」不需要視窗。</translation>
    </message>
    <message>
        <source>open at step N (default: 0)</source>
        <translation>開啟時停在第 N 步（預設：0）</translation>
    </message>
    <message>
        <source>“{word}” is no command; the commands are run, check and export</source>
        <translation>「{word}」不是指令；指令有 run、check 和 export</translation>
    </message>
    <message>
        <source>name a FILE, or a fixed surface with --landscape</source>
        <translation>請指定 FILE，或用 --landscape 指定固定的地形</translation>
    </message>
    <message>
        <source>{option} needs the name of a file</source>
        <translation>{option} 需要一個檔案名稱</translation>
    </message>
    <message>
        <source>{option} would overwrite {other}; name another file</source>
        <translation>{option} 會覆寫 {other}；請換一個檔名</translation>
    </message>
    <message>
        <source>--landscape stands in place of FILE, so give only one of them</source>
        <translation>--landscape 是用來取代 FILE 的，兩者只能擇一</translation>
    </message>
    <message>
        <source>--{option} is about a table, so name one</source>
        <translation>--{option} 是針對表格的，請指定一個表格</translation>
    </message>
    <message>
        <source>{file}: its {steps} steps would take many minutes; to take them all the same, add --steps {steps}</source>
        <translation>{file}：其中的 {steps} 步要花很多分鐘；如果仍要執行，請加上 --steps {steps}</translation>
    </message>
    <message>
        <source>{doubt}; add --dates dmy or --dates mdy</source>
        <translation>{doubt}；請加上 --dates dmy 或 --dates mdy</translation>
    </message>
    <message>
        <source>{doubt}; add --decimal point or --decimal comma to name the decimal mark</source>
        <translation>{doubt}；請加上 --decimal point 或 --decimal comma 指明小數點符號</translation>
    </message>
    <message>
        <source>{reason} (this is the sheet “{name}”; --sheet chooses another)</source>
        <translation>{reason}（這是工作表「{name}」；可用 --sheet 另選）</translation>
    </message>
    <message>
        <source>--start needs {needed} values, the intercept first, but has {given}</source>
        <translation>--start 需要 {needed} 個值，截距在前，但只收到 {given} 個</translation>
    </message>
    <message>
        <source>--start needs one value for each x ({needed}), but has {given}</source>
        <translation>--start 需要替每個 x 各給一個值（共 {needed} 個），但收到 {given} 個</translation>
    </message>
    <message>
        <source>--{setting} does not apply to --method {method}, only to {others}</source>
        <translation>--{setting} 不適用於 --method {method}，只適用於 {others}</translation>
    </message>
    <message>
        <source>--boost enlarges the intercept’s gradient, and there is none</source>
        <translation>--boost 加大的是截距的梯度，但這裡沒有截距</translation>
    </message>
    <message>
        <source>This is the sheet “{name}”; --sheet chooses another.</source>
        <translation>這是工作表「{name}」；可用 --sheet 另選。</translation>
    </message>
    <message>
        <source>“{empty}” is empty, so y is “{name}”; --y chooses another.</source>
        <translation>「{empty}」是空的，所以 y 是「{name}」；可用 --y 另選一欄。</translation>
    </message>
    <message>
        <source>“{column}” has cells such as “{text}”, which are no numbers, so y is “{name}”.</source>
        <translation>「{column}」中有「{text}」這樣的儲存格，它們不是數字，所以 y 取「{name}」。</translation>
    </message>
    <message>
        <source>the name after -o must end in {suffixes}</source>
        <translation>-o 後面的檔名必須以 {suffixes} 結尾</translation>
    </message>
    <message>
        <source>a landscape has no points to draw</source>
        <translation>地形沒有可以畫的資料點</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>The runs of the race</source>
        <translation>參加比賽的各組</translation>
    </message>
    <message>
        <source>Evaluated: how often J or its gradient was worked out, on all points</source>
        <translation>計算次數：在全部點上計算 J 或其梯度的次數</translation>
    </message>
    <message>
        <source>Pin this run, then change the method or α; or choose a race above.</source>
        <translation>先釘選這一組，再變更方法或 α；也可以在上方選一場比賽。</translation>
    </message>
    <message>
        <source>method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>evaluated</source>
        <translation>計算次數</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>結論</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>比賽</translation>
    </message>
</context>
<context>
    <name>CostView</name>
    <message>
        <source>Contours of the cost</source>
        <translation>成本函數的等高線</translation>
    </message>
    <message>
        <source>{name} (scaled)</source>
        <translation>{name}（標準化後）</translation>
    </message>
    <message>
        <source>{name}, with the others as at the minimum</source>
        <translation>{name}（其餘參數取最小值處的值）</translation>
    </message>
    <message>
        <source>The contours of J appear with the first point</source>
        <translation>新增第一個點之後，就會出現 J 的等高線</translation>
    </message>
    <message>
        <source>uncoloured: near no minimum after {count} steps</source>
        <translation>未著色：{count} 步後不在任何最小值附近</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>colour: where each start leads</source>
        <translation>顏色：各起點通往哪裡</translation>
    </message>
    <message>
        <source>colour: where run 1 would end</source>
        <translation>顏色：第 1 組會停在哪裡</translation>
    </message>
    <message>
        <source>nearest minimum</source>
        <translation>最近的最小值</translation>
    </message>
    <message>
        <source>arrow enlarged {factor}×</source>
        <translation>箭頭放大為 {factor} 倍</translation>
    </message>
    <message>
        <source>∇J points uphill</source>
        <translation>∇J 指向上坡</translation>
    </message>
    <message>
        <source>Working out J…</source>
        <translation>正在計算 J…</translation>
    </message>
    <message>
        <source>J is too large or too flat to draw here</source>
        <translation>這裡的 J 太大或太平，無法繪製</translation>
    </message>
    <message>
        <source>only the path’s shadow, which can go uphill</source>
        <translation>這只是路徑的投影，可能看似上坡</translation>
    </message>
    <message>
        <source>the long valley lies along other axes</source>
        <translation>狹長的山谷在其他座標軸方向上</translation>
    </message>
    <message>
        <source>{theta} is out of view</source>
        <translation>{theta} 在畫面之外</translation>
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
        <translation>成本隨步數的變化</translation>
    </message>
    <message>
        <source>step {step}: J = {value}</source>
        <translation>第 {step} 步：J = {value}</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>held out, at the best fit: J = {value}</source>
        <translation>留出（最佳擬合）：J = {value}</translation>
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
        <translation>資料圖</translation>
    </message>
    <message>
        <source>Click to add a point, or drag one.
Then press Play.</source>
        <translation>點一下可新增點，也可以拖曳點。
然後按「播放」。</translation>
    </message>
    <message>
        <source>Click to add a point</source>
        <translation>點一下新增一個點</translation>
    </message>
    <message>
        <source>Shift-drag sprays many</source>
        <translation>按住 Shift 拖曳可噴出許多點</translation>
    </message>
    <message>
        <source>{some} of {all} drawn</source>
        <translation>畫出 {all} 個中的 {some} 個</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>預測值與實際值</translation>
    </message>
    <message>
        <source>actual {name}</source>
        <translation>實際的{name}</translation>
    </message>
    <message>
        <source>predicted h(x)</source>
        <translation>預測值 h(x)</translation>
    </message>
    <message>
        <source>a perfect fit</source>
        <translation>完美擬合</translation>
    </message>
    <message>
        <source>every h(x) is out of view</source>
        <translation>所有 h(x) 都在視野之外</translation>
    </message>
    <message>
        <source>The plane in 3D</source>
        <translation>三維中的平面</translation>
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
        <translation>{name}，其餘 x 取平均</translation>
    </message>
    <message>
        <source>this step’s batch</source>
        <translation>這一步所用的批次</translation>
    </message>
    <message>
        <source>mean area 2J = {value}</source>
        <translation>平均面積 2J = {value}</translation>
    </message>
    <message>
        <source>line above</source>
        <translation>直線在上方</translation>
    </message>
    <message>
        <source>line below</source>
        <translation>直線在下方</translation>
    </message>
</context>
<context>
    <name>Derivation</name>
    <message>
        <source>The cost is half the mean of the squared errors.</source>
        <translation>成本是誤差平方的平均的一半。</translation>
    </message>
    <message>
        <source>The chain rule: twice the inside of the square, times the inside’s change.</source>
        <translation>連鎖律：平方內部的兩倍，再乘上內部的微分。</translation>
    </message>
    <message>
        <source>The 2 cancels the ½. And y drops out, since {name} cannot change it.</source>
        <translation>2 跟 ½ 消掉了。y 不隨 {name} 改變，所以也不見了。</translation>
    </message>
    <message>
        <source>The line goes through the origin, so h changes with {slope} at the rate x.</source>
        <translation>直線通過原點，所以 h 對 {slope} 的變化率是 x。</translation>
    </message>
    <message>
        <source>With no intercept, h changes with each parameter at the rate of its own x.</source>
        <translation>沒有截距時，h 隨每個參數變化的速率就是它自己的 x。</translation>
    </message>
    <message>
        <source>Give {intercept} its own x₀, which is always 1. Then h changes with each parameter at the rate of its own x.</source>
        <translation>替 {intercept} 配一個恆為 1 的 x₀。如此一來，h 對每個參數的變化率就是它自己的 x。</translation>
    </message>
    <message>
        <source>xⱼ is x to the power j.</source>
        <translation>xⱼ 是 x 的 j 次方。</translation>
    </message>
    <message>
        <source>z is x, scaled.</source>
        <translation>z 是標準化後的 x。</translation>
    </message>
    <message>
        <source>So each derivative is the mean of the errors, each times its xⱼ.</source>
        <translation>所以每個偏導數，都是誤差乘上各自 xⱼ 的平均。</translation>
    </message>
    <message>
        <source>For {intercept}, x₀ = 1 leaves the mean error.</source>
        <translation>對 {intercept} 而言，x₀ = 1，剩下的就是平均誤差。</translation>
    </message>
    <message>
        <source>For {slope}, it is the mean of error·x.</source>
        <translation>對 {slope} 而言，它是誤差·x 的平均。</translation>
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
        <translation>把游標移到任一符號上，就能在圖中看到它。</translation>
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
        <translation>沒有資料點。按 Shift 加方向鍵移動游標，按 Enter 在該處新增一個點。</translation>
    </message>
    <message>
        <source>{name} from {low} to {high}</source>
        <translation>{name} 從 {low} 到 {high}</translation>
    </message>
    <message>
        <source>Points: {count}, with {ranges}. The fit has the coefficients {fit}, intercept first.</source>
        <translation>共 {count} 個點，{ranges}。擬合的係數是 {fit}，截距在前。</translation>
    </message>
    <message>
        <source>The path began at {start}. At step {step}, {name} is {theta} and J is {cost}.</source>
        <translation>路徑從 {start} 出發。第 {step} 步時，{name} 是 {theta}，J 是 {cost}。</translation>
    </message>
    <message>
        <source>The minimum is at {minimum}, where J is {least}.</source>
        <translation>最小值位於 {minimum}，該處的 J 是 {least}。</translation>
    </message>
    <message>
        <source>J was {first} at step 0, and is {cost} at step {step}.</source>
        <translation>第 0 步時 J 是 {first}，第 {step} 步時是 {cost}。</translation>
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
        <translation>略過的列</translation>
    </message>
    <message>
        <source>Gradient descent that you can touch, and whose every number you can check.</source>
        <translation>看得到、摸得到，每個數都能親手驗算的梯度下降。</translation>
    </message>
    <message>
        <source>About gdviz</source>
        <translation>關於 gdviz</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>add point</source>
        <translation>新增點</translation>
    </message>
    <message>
        <source>change α</source>
        <translation>變更 α</translation>
    </message>
    <message>
        <source>change method</source>
        <translation>變更方法</translation>
    </message>
    <message>
        <source>change model</source>
        <translation>變更模型</translation>
    </message>
    <message>
        <source>check</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>generate points</source>
        <translation>產生資料點</translation>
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
        <translation>移動直線</translation>
    </message>
    <message>
        <source>move point</source>
        <translation>移動點</translation>
    </message>
    <message>
        <source>open experiment</source>
        <translation>開啟實驗</translation>
    </message>
    <message>
        <source>open table</source>
        <translation>開啟表格</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>釘選</translation>
    </message>
    <message>
        <source>remove point</source>
        <translation>刪除點</translation>
    </message>
    <message>
        <source>rename column</source>
        <translation>重新命名欄</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>復原工作</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>載入範例</translation>
    </message>
    <message>
        <source>set start</source>
        <translation>設定起點</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>示範</translation>
    </message>
    <message>
        <source>spray points</source>
        <translation>噴灑點</translation>
    </message>
    <message>
        <source>unpin</source>
        <translation>取消釘選</translation>
    </message>
</context>
<context>
    <name>Exact</name>
    <message>
        <source>Descent against the exact fit</source>
        <translation>梯度下降與精確解的對照</translation>
    </message>
    <message>
        <source>The x to predict for</source>
        <translation>要預測的 x</translation>
    </message>
    <message>
        <source>For several x, put commas between them</source>
        <translation>有多個 x 時，用逗號分隔</translation>
    </message>
    <message>
        <source>by descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精確解</translation>
    </message>
    <message>
        <source>give one value for each x: {needed}, not {given}</source>
        <translation>每個 x 需要一個值：應該是 {needed} 個，而不是 {given} 個</translation>
    </message>
    <message>
        <source>This formula is for squared error. Absolute error has none, and is solved by search.</source>
        <translation>這個公式適用於平方誤差。絕對誤差沒有公式解，要靠搜尋求出。</translation>
    </message>
    <message>
        <source>Here XᵀX has no inverse, so many fits are as good. This is the one nearest the start.</source>
        <translation>這裡的 XᵀX 沒有反矩陣，所以有很多一樣好的擬合。這是離起點最近的一個。</translation>
    </message>
    <message>
        <source>It sets ∇J = 0 and solves: no α and no steps. X has a row for each point.</source>
        <translation>令 ∇J = 0 直接求解：不需要 α，也不用迭代。X 的每一列是一個點。</translation>
    </message>
    <message>
        <source>descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>descent, scaled</source>
        <translation>下降（標準化）</translation>
    </message>
    <message>
        <source>exact, scaled</source>
        <translation>精確（標準化）</translation>
    </message>
    <message>
        <source>Predict for {names} =</source>
        <translation>預測 {names} =</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export a picture</source>
        <translation>匯出圖片</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 圖片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 向量圖</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>PDF 向量圖</translation>
    </message>
    <message>
        <source>GIF of the descent</source>
        <translation>下降過程的 GIF</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>內容</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>複製到剪貼簿</translation>
    </message>
    <message>
        <source>Export the points</source>
        <translation>匯出資料點</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Export θ and J by step</source>
        <translation>匯出每一步的 θ 與 J</translation>
    </message>
    <message>
        <source>Copied a script that prints this step’s θ.</source>
        <translation>已複製一段程式，它會印出這一步的 θ。</translation>
    </message>
    <message>
        <source>Copied. With so many points, the script reads them from {name} beside it.</source>
        <translation>已複製。因為點很多，程式會從同一個資料夾的 {name} 讀取。</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>已複製圖片。</translation>
    </message>
    <message>
        <source>Whole figure</source>
        <translation>整張圖</translation>
    </message>
    <message>
        <source>It plays from the start to this picture, in about ten seconds.</source>
        <translation>動畫從起點播到這個畫面，大約十秒。</translation>
    </message>
    <message>
        <source>The 3D surface has no vector form, so the contours stand in. PNG shows it.</source>
        <translation>三維曲面沒有向量形式，所以用等高線代替。PNG 可以呈現它。</translation>
    </message>
    <message>
        <source>The plots are zoomed and marked as in the window.</source>
        <translation>各圖的縮放與標記跟視窗裡一樣。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在繪製…</translation>
    </message>
    <message>
        <source>Nothing was exported: {reason}.</source>
        <translation>無法匯出：{reason}。</translation>
    </message>
    <message>
        <source>Exported {name}.</source>
        <translation>已匯出 {name}。</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong</source>
        <translation>發生錯誤</translation>
    </message>
    <message>
        <source>gdviz has met a fault of its own. Your work is still here: save it, and use Undo if the window misbehaves. This report tells the developers where to look.</source>
        <translation>gdviz 本身發生了故障。你的工作還在：請先儲存；如果視窗不太正常，可以使用「復原」。這份報告能幫開發者找到問題。</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>Data, m = {count}</source>
        <translation>資料，m = {count}</translation>
    </message>
    <message>
        <source>Data, m = {count}; ○ held out</source>
        <translation>資料，m = {count}；○ 為留出點</translation>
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
        <translation>列數超過 {count} 的上限</translation>
    </message>
    <message>
        <source>there are more than the limit of {count} columns</source>
        <translation>欄數超過 {count} 的上限</translation>
    </message>
    <message>
        <source>x and y hold more than the limit of {count} numbers</source>
        <translation>x 與 y 的數值超過 {count} 個的上限</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {size} MB</source>
        <translation>檔案超過 {size} MB 的上限</translation>
    </message>
    <message>
        <source>cannot read the file: {reason}</source>
        <translation>無法讀取檔案：{reason}</translation>
    </message>
    <message>
        <source>cannot write {path}: {reason}</source>
        <translation>無法寫入 {path}：{reason}</translation>
    </message>
    <message>
        <source>descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Nothing was exported: the points came from {name}. Choose another name.</source>
        <translation>未匯出：資料點正是來自 {name}。請換一個檔名。</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation>{name} 已經存在。要取代嗎？</translation>
    </message>
    <message>
        <source>Writing {name}…</source>
        <translation>正在寫入 {name}…</translation>
    </message>
    <message>
        <source>Tables and experiments ({patterns});;All files (*)</source>
        <translation>表格與實驗 ({patterns});;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>{name} was not opened: {reason}.</source>
        <translation>無法開啟 {name}：{reason}。</translation>
    </message>
    <message>
        <source>Nothing was opened: give one file at a time.</source>
        <translation>未開啟任何檔案：請一次只給一個檔案。</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>貼上的表格</translation>
    </message>
    <message>
        <source>Nothing was pasted: {reason}.</source>
        <translation>無法貼上：{reason}。</translation>
    </message>
    <message>
        <source>first copy two or more columns in a spreadsheet</source>
        <translation>請先在試算表裡複製兩欄以上</translation>
    </message>
    <message>
        <source>The pasted points have replaced the earlier {count}.</source>
        <translation>貼上的點取代了原本的 {count} 個點。</translation>
    </message>
    <message>
        <source>Add to those instead</source>
        <translation>改為附加</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>還沒有檔案</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <translation>正在讀取 {name}…</translation>
    </message>
    <message>
        <source>{name} has changed since this work was read from it or saved to it.</source>
        <translation>自上次開啟或儲存以來，{name} 已被更動。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>取代它</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>儲存實驗</translation>
    </message>
    <message>
        <source>gdviz experiment</source>
        <translation>gdviz 實驗</translation>
    </message>
    <message>
        <source>Save your work before closing?</source>
        <translation>關閉前要儲存你的工作嗎？</translation>
    </message>
    <message>
        <source>Your work on {name} is not saved. Only Undo still holds it.</source>
        <translation>你在 {name} 上的工作還沒儲存，現在只能靠「復原」找回。</translation>
    </message>
    <message>
        <source>Some of your earlier work is not saved. Only Undo still holds it.</source>
        <translation>你先前的部分工作還沒儲存，現在只能靠「復原」找回。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>回到那份工作</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>不儲存就關閉</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>Your work was not saved: {reason}.</source>
        <translation>你的工作沒有儲存成功：{reason}。</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已儲存 {name}。</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>沒有這個檔案或資料夾</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>沒有權限</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>這是一個資料夾</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁碟空間不足</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>檔案系統是唯讀的</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>Generate points</source>
        <translation>產生資料點</translation>
    </message>
    <message>
        <source>y = intercept + slope · x + noise, for x from 0 to 4</source>
        <translation>y = 截距 + 斜率 · x + 雜訊，x 從 0 到 4</translation>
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
        <translation>雜訊（標準差）</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>點數</translation>
    </message>
    <message>
        <source>Next seed</source>
        <translation>下一個種子</translation>
    </message>
    <message>
        <source>the number of points</source>
        <translation>點數</translation>
    </message>
    <message>
        <source>noise cannot be negative</source>
        <translation>雜訊不能是負的</translation>
    </message>
    <message>
        <source>Generated points</source>
        <translation>產生的資料點</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>the comma in “{text}” can be read two ways; write {whole} or {decimal}</source>
        <translation>「{text}」中的逗號有兩種讀法；請寫成 {whole} 或 {decimal}</translation>
    </message>
    <message>
        <source>“{text}” is not a number; write it like 0.01 or 1e-5</source>
        <translation>「{text}」不是數字；請寫成 0.01 或 1e-5 的形式</translation>
    </message>
    <message>
        <source>{text} is too large; the limit is {limit}</source>
        <translation>{text} 太大了；上限是 {limit}</translation>
    </message>
    <message>
        <source>the learning rate α must be positive, not {text}</source>
        <translation>學習率 α 必須是正數，不能是 {text}</translation>
    </message>
    <message>
        <source>{what} must be a whole number from {low} to {high}, not “{text}”</source>
        <translation>{what}必須是 {low} 到 {high} 之間的整數，不能是「{text}」</translation>
    </message>
    <message>
        <source>the step</source>
        <translation>步數</translation>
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
        <translation>在資料圖上</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>點一下</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>新增一個點</translation>
    </message>
    <message>
        <source>Drag a point</source>
        <translation>拖曳點</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>移動它</translation>
    </message>
    <message>
        <source>Right-click a point</source>
        <translation>在點上按右鍵</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>刪除它</translation>
    </message>
    <message>
        <source>Ctrl-click a point</source>
        <translation>按住 Ctrl 點一下點</translation>
    </message>
    <message>
        <source>Hold it out, or take it back</source>
        <translation>留出它，或將它放回</translation>
    </message>
    <message>
        <source>Shift-drag</source>
        <translation>按住 Shift 拖曳</translation>
    </message>
    <message>
        <source>Spray many points</source>
        <translation>噴出許多點</translation>
    </message>
    <message>
        <source>Drag a diamond</source>
        <translation>拖曳菱形</translation>
    </message>
    <message>
        <source>Move the line by hand</source>
        <translation>手動移動直線</translation>
    </message>
    <message>
        <source>On the cost</source>
        <translation>在成本圖上</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>點一下或拖曳</translation>
    </message>
    <message>
        <source>Set the start; in 3D, turn the view</source>
        <translation>設定起點；在三維中是旋轉視角</translation>
    </message>
    <message>
        <source>Hover</source>
        <translation>停留</translation>
    </message>
    <message>
        <source>See J there, and its line on the data; not in 3D</source>
        <translation>查看該處的 J，以及資料圖上對應的直線；三維時除外</translation>
    </message>
    <message>
        <source>On either</source>
        <translation>在兩種圖上</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滾輪</translation>
    </message>
    <message>
        <source>Zoom; over an axis, that axis alone</source>
        <translation>縮放；在座標軸上只縮放該軸</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>按右鍵拖曳</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <translation>不用滑鼠</translation>
    </message>
    <message>
        <source>Go to the next plot or control</source>
        <translation>移到下一張圖或下一個控制項</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+方向鍵</translation>
    </message>
    <message>
        <source>Move a plot’s cursor</source>
        <translation>移動圖中的游標</translation>
    </message>
    <message>
        <source>Press a button, or click at the cursor</source>
        <translation>按下按鈕，或在游標處點一下</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+方向鍵</translation>
    </message>
    <message>
        <source>Drag what is under the cursor</source>
        <translation>拖曳游標下的東西</translation>
    </message>
    <message>
        <source>Go to the previous or the next point</source>
        <translation>移到上一個或下一個點</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Move a slider</source>
        <translation>移動滑桿</translation>
    </message>
    <message>
        <source>Keys and gestures</source>
        <translation>按鍵與滑鼠操作</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>there is no display to open the window on; start gdviz from a desktop or through “ssh -X”, or use “gdviz run FILE”, which needs none</source>
        <translation>沒有可以開啟視窗的顯示器；請從桌面或透過「ssh -X」啟動 gdviz，或使用不需要顯示器的「gdviz run FILE」</translation>
    </message>
    <message>
        <source>Qt needs system libraries that are not installed ({libraries}); on Debian or Ubuntu, run: sudo apt-get install {packages}</source>
        <translation>Qt 需要的系統函式庫尚未安裝（{libraries}）；在 Debian 或 Ubuntu 上請執行：sudo apt-get install {packages}</translation>
    </message>
    <message>
        <source>Qt could not start ({reason}); check QT_QPA_PLATFORM, or reinstall PySide6-Essentials</source>
        <translation>Qt 無法啟動（{reason}）；請檢查 QT_QPA_PLATFORM，或重新安裝 PySide6-Essentials</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>this is not a valid lesson: {detail}</source>
        <translation>這不是有效的課程：{detail}</translation>
    </message>
    <message>
        <source>scene {number}: {reason}</source>
        <translation>場景 {number}：{reason}</translation>
    </message>
    <message>
        <source>“ask” needs “choices”, and the number of the right one as “answer”</source>
        <translation>「ask」需要「choices」，並用「answer」指出正確選項的編號</translation>
    </message>
    <message>
        <source>a “task” needs “until” or “done” to tell when it is met</source>
        <translation>「task」需要「until」或「done」來判斷何時完成</translation>
    </message>
    <message>
        <source>“axes” needs two different parameters</source>
        <translation>「axes」需要兩個不同的參數</translation>
    </message>
    <message>
        <source>there is no file {name} beside the lesson</source>
        <translation>課程旁邊沒有 {name} 這個檔案</translation>
    </message>
    <message>
        <source>there is no sample “{name}”; the samples are {samples}</source>
        <translation>沒有叫做「{name}」的範例；範例有 {samples}</translation>
    </message>
    <message>
        <source>each point of “add” needs {count} numbers</source>
        <translation>「add」的每個點需要 {count} 個數</translation>
    </message>
    <message>
        <source>“names” needs one name for each column</source>
        <translation>「names」需要替每一欄各給一個名稱</translation>
    </message>
    <message>
        <source>“{text}” is no sum or condition that a lesson can have</source>
        <translation>「{text}」不是課程能用的算式或條件</translation>
    </message>
    <message>
        <source>; to compare, write ==</source>
        <translation>；比較時請寫 ==</translation>
    </message>
    <message>
        <source>; the facts are {names}</source>
        <translation>；可用的量有 {names}</translation>
    </message>
    <message>
        <source>Lessons (*.toml);;All files (*)</source>
        <translation>課程 (*.toml);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>開啟課程</translation>
    </message>
    <message>
        <source>Leave the lesson, and go back to your own work</source>
        <translation>離開課程，回到你自己的工作</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一個</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一個</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>In fact: {answer}</source>
        <translation>實際上：{answer}</translation>
    </message>
    <message>
        <source>This tells of the run before your latest changes.</source>
        <translation>這段話講的是你最近更動之前的那次執行。</translation>
    </message>
    <message>
        <source>The lesson’s claim “{claim}” does not hold here, so it explains nothing.</source>
        <translation>課程中的斷言「{claim}」在這裡不成立，因此不作解釋。</translation>
    </message>
    <message>
        <source>This is no longer the experiment that the scene is about. Press Reset, and try again.</source>
        <translation>這已經不是這個場景要講的實驗了。請按「重設」，再試一次。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>示範給我看</translation>
    </message>
    <message>
        <source>You said: {choice}</source>
        <translation>你的預測：{choice}</translation>
    </message>
    <message>
        <source>✓ You were right: {choice}</source>
        <translation>✓ 你答對了：{choice}</translation>
    </message>
    <message>
        <source>You said: {choice}
In fact: {answer}</source>
        <translation>你的預測：{choice}
實際上：{answer}</translation>
    </message>
</context>
<context>
    <name>Mistakes</name>
    <message>
        <source>One after the other</source>
        <translation>逐一更新</translation>
    </message>
    <message>
        <source>The loop changes {first}, then uses the new {first} for the derivative of {second}. Take all derivatives first.</source>
        <translation>迴圈先改了 {first}，再用新的 {first} 計算 {second} 的偏導數。應該先算好所有偏導數。</translation>
    </message>
    <message>
        <source>No ½ in J</source>
        <translation>J 少了 ½</translation>
    </message>
    <message>
        <source>The gradient has 2/m, as it would for the plain mean squared error. That is the same as doubling α.</source>
        <translation>梯度裡是 2/m，相當於使用一般的均方誤差。效果跟 α 加倍一樣。</translation>
    </message>
    <message>
        <source>A sum, not a mean</source>
        <translation>算成總和，而不是平均</translation>
    </message>
    <message>
        <source>The gradient is not divided by m, so each step is m times too long.</source>
        <translation>梯度沒有除以 m，所以每一步都長了 m 倍。</translation>
    </message>
    <message>
        <source>The wrong sign</source>
        <translation>正負號反了</translation>
    </message>
    <message>
        <source>The loop adds the gradient, and so climbs J. Taking the error as y − h(x) does the same.</source>
        <translation>迴圈加上了梯度，於是 J 越爬越高。把誤差寫成 y − h(x) 也會這樣。</translation>
    </message>
    <message>
        <source>No factor x</source>
        <translation>漏乘了 x</translation>
    </message>
    <message>
        <source>Every parameter gets the derivative of {first}. For the others, each error must be multiplied by its x.</source>
        <translation>每個參數用的都是 {first} 的偏導數。其餘參數的每個誤差都要乘上各自的 x。</translation>
    </message>
    <message>
        <source>Slope first</source>
        <translation>斜率在前</translation>
    </message>
    <message>
        <source>In scaled units</source>
        <translation>用的是標準化後的單位</translation>
    </message>
    <message>
        <source>The loop ran on z-scores, by the population or the sample deviation, and its parameters fit those and not x.</source>
        <translation>迴圈是在標準分數上執行的（依母體或樣本標準差），所以它的參數對應的是標準分數，而不是 x。</translation>
    </message>
    <message>
        <source>One step off</source>
        <translation>差了一步</translation>
    </message>
    <message>
        <source>The loop takes one step more or fewer than you meant it to.</source>
        <translation>迴圈比你預期的多走或少走了一步。</translation>
    </message>
    <message>
        <source>The first row of numbers was read as a header, so the loop never saw it.</source>
        <translation>第一列資料被當成標題，迴圈從來沒用到它。</translation>
    </message>
    <message>
        <source>The exact fit</source>
        <translation>精確解</translation>
    </message>
    <message>
        <source>This is the minimum itself, as a library solves for it. Descent has not got there by this step.</source>
        <translation>這是函式庫直接解出的最小值。梯度下降到這一步還沒走到那裡。</translation>
    </message>
    <message>
        <source>The last point is missing</source>
        <translation>少了最後一個點</translation>
    </message>
    <message>
        <source>x and y swapped</source>
        <translation>x 與 y 弄反了</translation>
    </message>
    <message>
        <source>The loop predicts x from y.</source>
        <translation>迴圈是在用 y 預測 x。</translation>
    </message>
    <message>
        <source>Shapes that do not match</source>
        <translation>陣列形狀不一致</translation>
    </message>
    <message>
        <source>An (m, 1) array minus an (m,) one is an m by m table, so each prediction is compared with every y.</source>
        <translation>(m, 1) 的陣列減去 (m,) 的陣列會得到 m×m 的表，於是每個預測都跟所有的 y 相比。</translation>
    </message>
    <message>
        <source>An array of integers</source>
        <translation>整數陣列</translation>
    </message>
    <message>
        <source>The parameters are stored as whole numbers, so each update loses its fraction.</source>
        <translation>參數是用整數型別儲存的，每次更新都丟掉了小數。</translation>
    </message>
    <message>
        <source>Old predictions</source>
        <translation>預測沒有更新</translation>
    </message>
    <message>
        <source>The predictions are made once, before the loop, so every step repeats the first.</source>
        <translation>預測只在迴圈之前算了一次，所以每一步都在重複第一步。</translation>
    </message>
    <message>
        <source>A sum that is never reset</source>
        <translation>累加值沒有歸零</translation>
    </message>
    <message>
        <source>The gradient’s sum is not set back to 0 at each step, so it still holds the earlier ones.</source>
        <translation>梯度的累加值沒有在每一步歸零，裡面還留著先前的值。</translation>
    </message>
    <message>
        <source>An update for each point</source>
        <translation>每個點更新一次</translation>
    </message>
    <message>
        <source>The update stands inside the loop over the points, which makes this stochastic descent.</source>
        <translation>更新寫在走訪資料點的迴圈裡面，這就成了隨機梯度下降。</translation>
    </message>
    <message>
        <source>Scaled by the range</source>
        <translation>依全距縮放</translation>
    </message>
    <message>
        <source>The loop ran on x less its least value or its mean, over its range, and its parameters fit that and not x.</source>
        <translation>迴圈用的是 x 減去最小值或平均再除以全距，所以它的參數對應的是縮放後的值，而不是 x。</translation>
    </message>
    <message>
        <source>One after the other, slope first</source>
        <translation>依序更新，斜率在先</translation>
    </message>
    <message>
        <source>The loop changes {second}, then uses the new {second} for the derivative of {first}. Take all derivatives first.</source>
        <translation>迴圈先改了 {second}，再用新的 {second} 計算 {first} 的偏導數。應該先算好所有偏導數。</translation>
    </message>
    <message>
        <source>The ½ is left in</source>
        <translation>多留了 ½</translation>
    </message>
    <message>
        <source>The gradient has 1/(2m), but the square’s 2 cancels the ½. That is the same as halving α.</source>
        <translation>梯度裡是 1/(2m)，但平方帶來的 2 會跟 ½ 抵消。效果跟 α 減半一樣。</translation>
    </message>
    <message>
        <source>The intercept never moves</source>
        <translation>截距從未更新</translation>
    </message>
    <message>
        <source>{first} keeps its start. It has a derivative like the others, with x₀ = 1.</source>
        <translation>{first} 一直停在起點。它跟其他參數一樣有偏導數，其中 x₀ = 1。</translation>
    </message>
    <message>
        <source>The loop scaled both x and y, and its parameters fit those.</source>
        <translation>迴圈把 x 和 y 都縮放了，它的參數擬合的是縮放後的值。</translation>
    </message>
    <message>
        <source>Twice the gradient</source>
        <translation>梯度多了一倍</translation>
    </message>
    <message>
        <source>The gradient has 2/m, though this cost has no square to give a 2.</source>
        <translation>梯度裡有 2/m，但這個成本沒有平方，不會產生 2。</translation>
    </message>
    <message>
        <source>Half the gradient</source>
        <translation>梯度只有一半</translation>
    </message>
    <message>
        <source>The gradient has 1/(2m), though this cost has no ½.</source>
        <translation>梯度裡有 1/(2m)，但這個成本沒有 ½。</translation>
    </message>
    <message>
        <source>The loop over the points stops one short, so it never sees the last.</source>
        <translation>走訪各點的迴圈少跑了一次，所以從未用到最後一個點。</translation>
    </message>
    <message>
        <source>The numbers are in another order: here the intercept comes first. If you have named them, check that the names are not swapped.</source>
        <translation>數字的順序不同：這裡截距在前。如果你為它們標了名稱，請檢查名稱是否標反了。</translation>
    </message>
    <message>
        <source>The first point is missing</source>
        <translation>少了第一個點</translation>
    </message>
    <message>
        <source>y is scaled too</source>
        <translation>y 也被縮放了</translation>
    </message>
    <message>
        <source>Scaled by the largest x</source>
        <translation>依最大的 x 縮放</translation>
    </message>
    <message>
        <source>The loop ran on x over its largest value, and its parameters fit that and not x.</source>
        <translation>迴圈用的是 x 除以其最大值，參數擬合的是它，而不是 x。</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>已中心化</translation>
    </message>
    <message>
        <source>The loop ran on x less its mean, so its intercept is the height at that mean.</source>
        <translation>迴圈用的是 x 減去平均值，所以它的截距是平均值處的高度。</translation>
    </message>
    <message>
        <source>Scaled, and converted back</source>
        <translation>縮放後又換算回來</translation>
    </message>
    <message>
        <source>The loop ran on scaled or centred values, which gives it another path, and then converted its parameters to the data’s units.</source>
        <translation>迴圈用的是縮放或中心化後的值，所以路徑不同；之後它把參數換算回了資料的單位。</translation>
    </message>
    <message>
        <source>The sample deviation</source>
        <translation>樣本標準差</translation>
    </message>
    <message>
        <source>The loop divides by the sample deviation, as MATLAB and pandas do. Either deviation is sound.</source>
        <translation>迴圈除的是樣本標準差，跟 MATLAB 與 pandas 一樣。兩種標準差都可以。</translation>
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
        <translation>擬合資料點</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>Parameter across</source>
        <translation>橫軸的參數</translation>
    </message>
    <message>
        <source>Parameter up</source>
        <translation>縱軸的參數</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>座標軸</translation>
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
        <translation>逐一更新</translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation>隨機梯度下降</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>動量</translation>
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
        <translation>爬山演算法</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>模擬退火</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>加大倍率</translation>
    </message>
    <message>
        <source>a factor on the first parameter’s gradient, which on a line is the intercept’s</source>
        <translation>第一個參數的梯度所乘的倍數；對直線來說就是截距的梯度</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批次大小</translation>
    </message>
    <message>
        <source>the points in each stochastic step</source>
        <translation>隨機梯度下降每一步用的點數</translation>
    </message>
    <message>
        <source>Momentum β</source>
        <translation>動量 β</translation>
    </message>
    <message>
        <source>the share of the velocity that is kept</source>
        <translation>速度保留的比例</translation>
    </message>
    <message>
        <source>Decay ρ</source>
        <translation>衰減 ρ</translation>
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
        <translation>加在除數上、讓它大於 0 的小數值</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>溫度</translation>
    </message>
    <message>
        <source>the temperature T at step 0</source>
        <translation>第 0 步的溫度 T</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>降溫係數</translation>
    </message>
    <message>
        <source>the factor on T at each step</source>
        <translation>每一步乘在 T 上的係數</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>亂數種子</translation>
    </message>
    <message>
        <source>picks the random numbers, for all runs of a race</source>
        <translation>決定亂數，比賽中的各組共用</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>平方誤差</translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation>絕對誤差</translation>
    </message>
    <message>
        <source>Signed error</source>
        <translation>帶正負號的誤差</translation>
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
        <translation>鞍點</translation>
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
        <translation>你的迴圈</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Degree {degree}</source>
        <translation>{degree} 次</translation>
    </message>
    <message>
        <source>{count} features</source>
        <translation>{count} 個特徵</translation>
    </message>
    <message>
        <source>Scaled</source>
        <translation>已標準化</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>Objections</name>
    <message>
        <source>a landscape has no points, so it takes no cost, degree, scaling or intercept</source>
        <translation>地形沒有資料點，所以不能設定成本、次數、標準化或截距</translation>
    </message>
    <message>
        <source>stochastic descent draws batches of points, and a landscape has none</source>
        <translation>隨機梯度下降要抽取資料點，但地形沒有資料點</translation>
    </message>
    <message>
        <source>scaling moves the origin, so a scaled model needs its intercept</source>
        <translation>標準化會移動原點，所以標準化的模型必須有截距</translation>
    </message>
    <message>
        <source>a check needs the points that your loop ran on</source>
        <translation>檢查需要你的迴圈所用的資料點</translation>
    </message>
    <message>
        <source>this method draws random numbers, and yours would be others, so it cannot be checked</source>
        <translation>這個方法會用到亂數，而你的亂數不會一樣，所以無法檢查</translation>
    </message>
    <message>
        <source>the largest size in “{name}” is {size}, outside the limits {low} to {high}; change its unit</source>
        <translation>「{name}」最大的絕對值是 {size}，超出 {low} 到 {high} 的範圍；請換個單位</translation>
    </message>
    <message>
        <source>a polynomial needs a single x, and this table has several</source>
        <translation>多項式只能有一個 x，但這張表有好幾個</translation>
    </message>
    <message>
        <source>x reaches {size}, whose power {degree} is too extreme to compute with</source>
        <translation>x 達到 {size}，它的 {degree} 次方太極端，無法計算</translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation>{low} 到 {high} 之間的整數</translation>
    </message>
    <message>
        <source>positive, from {low} up</source>
        <translation>不小於 {low} 的正數</translation>
    </message>
    <message>
        <source>at least 0 and below 1</source>
        <translation>不小於 0 且小於 1 的數</translation>
    </message>
    <message>
        <source>above 0 and at most 1</source>
        <translation>大於 0 且不大於 1 的數</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>“{setting}” must be {rule}, not {text}</source>
        <translation>「{setting}」必須是{rule}，不能是 {text}</translation>
    </message>
</context>
<context>
    <name>Points</name>
    <message>
        <source>another column has that name</source>
        <translation>已經有另一欄叫這個名稱</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Table of the points</source>
        <translation>資料點表格</translation>
    </message>
    <message>
        <source>Rename the column</source>
        <translation>重新命名欄</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Name of the column</source>
        <translation>欄位名稱</translation>
    </message>
    <message>
        <source>these are too many to copy, so export them</source>
        <translation>數量太多，無法複製，請改用匯出</translation>
    </message>
    <message>
        <source>Type over a number to change it, or into the last row to add a point.
Delete removes the selected rows. Double-click a heading to rename it.</source>
        <translation>直接輸入就能修改數值；在最後一列輸入可新增點。
按 Delete 刪除選取的列。按兩下欄名可重新命名。</translation>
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
        <translation>無</translation>
    </message>
    <message>
        <source>Names on line</source>
        <translation>欄名所在列</translation>
    </message>
    <message>
        <source>tick at least one column for x</source>
        <translation>請至少勾選一欄當作 x</translation>
    </message>
    <message>
        <source>These are the first rows of a long table.</source>
        <translation>表格很長，這裡只顯示開頭幾列。</translation>
    </message>
    <message>
        <source>Choose one reading to go on.</source>
        <translation>請選擇一種讀法再繼續。</translation>
    </message>
    <message>
        <source>Points: {count}.</source>
        <translation>資料點：{count} 個。</translation>
    </message>
    <message>
        <source>y, to predict</source>
        <translation>y，要預測的標籤</translation>
    </message>
    <message>
        <source>x, to predict from</source>
        <translation>x，用來預測的特徵</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不選</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>開頭幾列</translation>
    </message>
    <message>
        <source>What does “{text}” on line {line} mean?</source>
        <translation>第 {line} 列的「{text}」是什麼意思？</translation>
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
        <translation>自動</translation>
    </message>
    <message>
        <source>Learning rate α</source>
        <translation>學習率 α</translation>
    </message>
    <message>
        <source>stable below {limit}</source>
        <translation>小於 {limit} 才穩定</translation>
    </message>
    <message>
        <source>Type any positive rate, such as 0.01 or 1e-12</source>
        <translation>可輸入任何正數，例如 0.01 或 1e-12</translation>
    </message>
</context>
<context>
    <name>Readouts</name>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Type a start, or click on the cost</source>
        <translation>輸入起點，或在成本圖上點一下</translation>
    </message>
    <message>
        <source>{name} at the start</source>
        <translation>起點的 {name}</translation>
    </message>
    <message>
        <source>At this step</source>
        <translation>目前這一步</translation>
    </message>
    <message>
        <source>Show every parameter, beside its exact value</source>
        <translation>顯示每個參數及其精確值</translation>
    </message>
    <message>
        <source>Gradient ∇J</source>
        <translation>梯度 ∇J</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>標準化</translation>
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
        <translation>對應 {x}</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>all {count}</source>
        <translation>全部 {count} 個</translation>
    </message>
    <message>
        <source>Gradient ∇J, on all points</source>
        <translation>梯度 ∇J（全部的點）</translation>
    </message>
    <message>
        <source>At step {step}</source>
        <translation>第 {step} 步</translation>
    </message>
    <message>
        <source>In the data’s units:</source>
        <translation>以資料原本的單位：</translation>
    </message>
    <message>
        <source>{names} in data units:</source>
        <translation>{names}（資料單位）：</translation>
    </message>
    <message>
        <source>This run began at, scaled:</source>
        <translation>這次的起點（標準化後）：</translation>
    </message>
    <message>
        <source>The data changed, so this run began at {theta}. Restart returns to your start.</source>
        <translation>資料變了，所以這次從 {theta} 出發。「回到起點」會回到你設的起點。</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>gdviz was stopped with unsaved work on {name}, from {time}.</source>
        <translation>gdviz 上次中止時，{name} 有未儲存的工作（{time}）。</translation>
    </message>
    <message>
        <source>gdviz was stopped with unsaved work, from {time}.</source>
        <translation>gdviz 上次中止時有未儲存的工作（{time}）。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Recovered work</source>
        <translation>復原的工作</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save your work: {reason}.</source>
        <translation>無法保留復原用的副本，請記得儲存：{reason}。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>{alpha} (Auto)</source>
        <translation>{alpha}（自動）</translation>
    </message>
    <message>
        <source>{alpha}, stable below {limit}</source>
        <translation>{alpha}，小於 {limit} 才穩定</translation>
    </message>
    <message>
        <source>(the most without --steps)</source>
        <translation>（未指定 --steps 時的上限）</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>scaled θ</source>
        <translation>標準化的 θ</translation>
    </message>
    <message>
        <source>held-out J</source>
        <translation>留出點的 J</translation>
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
        <translation>無法輸出結果：{reason}</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Source: {source}. Public domain.</source>
        <translation>來源：{source}。屬於公眾領域。</translation>
    </message>
    <message>
        <source>These points are made up.</source>
        <translation>這些資料是虛構的。</translation>
    </message>
    <message>
        <source>programming mark</source>
        <translation>程式設計分數</translation>
    </message>
    <message>
        <source>term average</source>
        <translation>學期平均</translation>
    </message>
    <message>
        <source>A dozen points</source>
        <translation>十二個點</translation>
    </message>
    <message>
        <source>A calm descent: a quick fall into the valley, then a walk along its floor.</source>
        <translation>平穩的下降：先很快落進山谷，再沿著谷底前進。</translation>
    </message>
    <message>
        <source>Exam marks, one subject</source>
        <translation>考試分數，一個科目</translation>
    </message>
    <message>
        <source>One mark predicts the term’s average. With x near 70, the slope settles at once and the intercept crawls.</source>
        <translation>用一科分數預測學期平均。x 在 70 左右，斜率很快就穩定，截距卻爬得很慢。</translation>
    </message>
    <message>
        <source>Exam marks, two subjects</source>
        <translation>考試分數，兩個科目</translation>
    </message>
    <message>
        <source>A second mark adds a parameter, and the line becomes a plane. The rule stays the same.</source>
        <translation>多一科分數就多一個參數，直線變成平面。更新規則不變。</translation>
    </message>
    <message>
        <source>linear algebra mark</source>
        <translation>線性代數分數</translation>
    </message>
    <message>
        <source>An outlier</source>
        <translation>一個離群值</translation>
    </message>
    <message>
        <source>Squaring lets one stray point pull the whole line. Under Model, absolute error resists it.</source>
        <translation>取平方會讓一個離群值拉動整條直線。「模型」裡的絕對誤差則不怕它。</translation>
    </message>
    <message>
        <source>A curve</source>
        <translation>一條曲線</translation>
    </message>
    <message>
        <source>Descent finds the best line even where no line fits. Under Model, raise the degree.</source>
        <translation>就算沒有合適的直線，梯度下降還是會找出最好的一條。請在「模型」提高次數。</translation>
    </message>
    <message>
        <source>Badly scaled x</source>
        <translation>尺度不佳的 x</translation>
    </message>
    <message>
        <source>With x in the thousands only a tiny α is stable, and the valley is very long. Scaling cures both.</source>
        <translation>x 高達數千時，只有極小的 α 才穩定，山谷也非常長。標準化能同時解決這兩點。</translation>
    </message>
    <message>
        <source>floor area, sq ft</source>
        <translation>面積（平方英尺）</translation>
    </message>
    <message>
        <source>price, thousands</source>
        <translation>價格（千）</translation>
    </message>
    <message>
        <source>Income and food, 1857</source>
        <translation>所得與食物支出，1857 年</translation>
    </message>
    <message>
        <source>In 235 Belgian households the errors grow with income, so the richest few weigh most in J.</source>
        <translation>在 235 戶比利時家庭中，誤差隨所得變大，所以最富有的幾戶對 J 影響最大。</translation>
    </message>
    <message>
        <source>income</source>
        <translation>所得</translation>
    </message>
    <message>
        <source>spending on food</source>
        <translation>食物支出</translation>
    </message>
    <message>
        <source>CO₂ at Mauna Loa, 1958–2001</source>
        <translation>茂納羅亞的 CO₂，1958–2001 年</translation>
    </message>
    <message>
        <source>Years lie far from 0, so descent needs scaling; and the rise bends, so a line is not enough.</source>
        <translation>年份離 0 很遠，所以需要標準化；而且上升的趨勢是彎的，直線不夠用。</translation>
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
        <translation>化工廠的損耗</translation>
    </message>
    <message>
        <source>Three features that rise together: even scaled, their bowl is not round.</source>
        <translation>三個特徵一起升降：就算標準化了，碗也不是圓的。</translation>
    </message>
    <message>
        <source>air flow</source>
        <translation>空氣流量</translation>
    </message>
    <message>
        <source>water temperature</source>
        <translation>水溫</translation>
    </message>
    <message>
        <source>acid concentration</source>
        <translation>酸濃度</translation>
    </message>
    <message>
        <source>stack loss</source>
        <translation>煙囪損耗</translation>
    </message>
    <message>
        <source>That is under plain descent on squared error.</source>
        <translation>這是就平方誤差上的一般梯度下降而言。</translation>
    </message>
    <message>
        <source>Use plain descent</source>
        <translation>改用一般梯度下降</translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message>
        <source>this is not a file that gdviz saved</source>
        <translation>這不是 gdviz 儲存的檔案</translation>
    </message>
    <message>
        <source>a newer gdviz saved this, in format {version}; update gdviz to open it</source>
        <translation>這個檔案是較新版的 gdviz 儲存的（格式 {version}）；請更新 gdviz 再開啟</translation>
    </message>
    <message>
        <source>the file is cut short or damaged ({detail})</source>
        <translation>檔案不完整或已損毀（{detail}）</translation>
    </message>
    <message>
        <source>the length of “{key}” must be {count}</source>
        <translation>「{key}」的長度必須是 {count}</translation>
    </message>
    <message>
        <source>only a pinned run can have a path</source>
        <translation>只有釘選的組才能帶有路徑</translation>
    </message>
    <message>
        <source>the current run must have colour 0</source>
        <translation>目前這次執行的顏色必須是 0</translation>
    </message>
    <message>
        <source>two runs have one colour</source>
        <translation>有兩組的顏色相同</translation>
    </message>
    <message>
        <source>the file is not a valid experiment: {detail}</source>
        <translation>這個檔案不是有效的實驗：{detail}</translation>
    </message>
    <message>
        <source>“{key}” has “{name}”, which is none of {known}</source>
        <translation>「{key}」的值「{name}」不在 {known} 之中</translation>
    </message>
    <message>
        <source>points are groups of rows of {count} numbers ({detail})</source>
        <translation>資料點應分組列出，每列 {count} 個數（{detail}）</translation>
    </message>
    <message>
        <source>a point is past the limit of {limit}</source>
        <translation>有一個點超過 {limit} 的上限</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>z-scores</source>
        <translation>標準分數</translation>
    </message>
    <message>
        <source>J and its two slopes</source>
        <translation>J 與它的兩個偏導數</translation>
    </message>
</context>
<context>
    <name>SliceView</name>
    <message>
        <source>The cost along one parameter</source>
        <translation>沿著一個參數的成本</translation>
    </message>
    <message>
        <source>The curve of J appears with the first point</source>
        <translation>新增第一個點之後，就會出現 J 的曲線</translation>
    </message>
    <message>
        <source>slope {derivative} = {value}</source>
        <translation>斜率 {derivative} = {value}</translation>
    </message>
    <message>
        <source>step −α·slope = {value}</source>
        <translation>步伐 −α·斜率 = {value}</translation>
    </message>
    <message>
        <source>step = {value}</source>
        <translation>步伐 = {value}</translation>
    </message>
    <message>
        <source>held: {name} = {value}</source>
        <translation>固定：{name} = {value}</translation>
    </message>
    <message>
        <source>the others held as they are</source>
        <translation>其餘參數維持不變</translation>
    </message>
    <message>
        <source>almost no slope, so {name} barely moves</source>
        <translation>斜率幾乎為零，所以 {name} 幾乎不動</translation>
    </message>
    <message>
        <source>positive slope, so {name} falls</source>
        <translation>斜率為正，所以 {name} 變小</translation>
    </message>
    <message>
        <source>negative slope, so {name} grows</source>
        <translation>斜率為負，所以 {name} 變大</translation>
    </message>
    <message>
        <source>no slope, so {name} stays</source>
        <translation>斜率為零，所以 {name} 不變</translation>
    </message>
</context>
<context>
    <name>SurfaceView</name>
    <message>
        <source>The cost as a surface</source>
        <translation>成本函數的曲面</translation>
    </message>
    <message>
        <source>Preparing the 3D view…</source>
        <translation>正在準備三維檢視……</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 2, which this display does not offer. The contours show the same cost, and everything else works.</source>
        <translation>三維檢視需要 OpenGL 2，但目前的顯示環境不支援。等高線呈現的是同一個成本函數，其他功能都不受影響。</translation>
    </message>
    <message>
        <source>The surface of J appears with the first point</source>
        <translation>新增第一個點之後，就會出現 J 的曲面</translation>
    </message>
    <message>
        <source>J, log scale</source>
        <translation>J（對數座標）</translation>
    </message>
    <message>
        <source>other parameters as at the minimum</source>
        <translation>其餘參數取最小值處的值</translation>
    </message>
</context>
<context>
    <name>Surveys</name>
    <message>
        <source>This chart appears with the first point</source>
        <translation>新增第一個點之後，就會出現這張圖</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在計算…</translation>
    </message>
    <message>
        <source>Steps to converge, by learning rate</source>
        <translation>各學習率收斂需要的步數</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>fewest steps: {steps}, at α = {alpha}</source>
        <translation>最少 {steps} 步，此時 α = {alpha}</translation>
    </message>
    <message>
        <source>fewest steps: {steps}, just below the stable limit</source>
        <translation>最少步數：{steps}，在略低於穩定上限處</translation>
    </message>
    <message>
        <source>diverges</source>
        <translation>發散</translation>
    </message>
    <message>
        <source>○ not converged for good in {count} steps</source>
        <translation>○ {count} 步內未穩定收斂</translation>
    </message>
    <message>
        <source>Cost by degree</source>
        <translation>各次數的成本</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>J of squared error</source>
        <translation>平方誤差的 J</translation>
    </message>
    <message>
        <source>degree {degree}: {costs}</source>
        <translation>{degree} 次：{costs}</translation>
    </message>
    <message>
        <source>on the points</source>
        <translation>在訓練點上</translation>
    </message>
    <message>
        <source>on those held out</source>
        <translation>在留出點上</translation>
    </message>
    <message>
        <source>Exact least-squares fits:</source>
        <translation>這是最小平方精確解：</translation>
    </message>
    <message>
        <source>descent would not finish</source>
        <translation>梯度下降無法及時收斂</translation>
    </message>
    <message>
        <source>degree {degree}: {cost}, held out {held_out}</source>
        <translation>{degree} 次：{cost}，留出 {held_out}</translation>
    </message>
    <message>
        <source>J = 0: through every point</source>
        <translation>J = 0：通過每一個點</translation>
    </message>
    <message>
        <source>none held out yet</source>
        <translation>還沒有留出點</translation>
    </message>
</context>
<context>
    <name>Symbols</name>
    <message>
        <source>J, the cost: one number for how badly the line fits.</source>
        <translation>J，成本：用一個數表示直線擬合得有多差。</translation>
    </message>
    <message>
        <source>The ½ moves no minimum. It is there to cancel the derivative’s 2.</source>
        <translation>½ 不會改變最小值的位置，只是為了消掉微分得到的 2。</translation>
    </message>
    <message>
        <source>m, the number of points. Dividing by it makes a sum a mean.</source>
        <translation>m，資料的筆數。除以它，總和就成了平均。</translation>
    </message>
    <message>
        <source>Add up over the points, from the first (i = 1) to the last.</source>
        <translation>把所有的點加總，從第一個（i = 1）到最後一個。</translation>
    </message>
    <message>
        <source>A point’s x. The (i) numbers the point; it is not a power.</source>
        <translation>某個點的 x。(i) 是點的編號，不是次方。</translation>
    </message>
    <message>
        <source>{zero} is 1 for every point, so {intercept} needs no rule of its own.</source>
        <translation>每個點的 {zero} 都是 1，所以 {intercept} 不需要另外的規則。</translation>
    </message>
    <message>
        <source>A point’s y: the value that the line should predict.</source>
        <translation>某個點的 y：直線應該預測出的值。</translation>
    </message>
    <message>
        <source>h(x), the prediction: the height of the line at a point’s x.</source>
        <translation>h(x)，預測值：直線在該點 x 處的高度。</translation>
    </message>
    <message>
        <source>The error: how far the line is above the point, or below it.</source>
        <translation>誤差：直線比該點高多少，或低多少。</translation>
    </message>
    <message>
        <source>Squared, errors cannot cancel, and large ones count the most.</source>
        <translation>平方之後誤差不會互相抵消，而且越大的誤差影響越大。</translation>
    </message>
    <message>
        <source>The 2 of the square, brought down by the derivative.</source>
        <translation>平方的 2，微分時移到了前面。</translation>
    </message>
    <message>
        <source>Any parameter: j = 0 is the intercept, and for a line j = 1 is the slope.</source>
        <translation>任一個參數：j = 0 是截距；對直線來說，j = 1 是斜率。</translation>
    </message>
    <message>
        <source>{intercept}, the intercept: the height of the line at x = 0.</source>
        <translation>{intercept}，截距：x = 0 時直線的高度。</translation>
    </message>
    <message>
        <source>{slope}, the slope: how far the line rises as x grows by 1.</source>
        <translation>{slope}，斜率：x 每增加 1，直線上升多少。</translation>
    </message>
    <message>
        <source>How steeply J rises as this parameter alone grows.</source>
        <translation>只增加這個參數時，J 上升得有多陡。</translation>
    </message>
    <message>
        <source>How fast what follows changes, as this parameter alone grows.</source>
        <translation>只增加這個參數時，後面的式子變化得有多快。</translation>
    </message>
    <message>
        <source>α, the learning rate: it turns a slope into the length of a step.</source>
        <translation>α，學習率：它把斜率換算成一步的長度。</translation>
    </message>
    <message>
        <source>The derivative points uphill, so the step goes the other way.</source>
        <translation>導數指向上坡，所以要往反方向走。</translation>
    </message>
    <message>
        <source>Assignment, not equality: the right side becomes the new value.</source>
        <translation>這是指派，不是相等：右邊的結果成為新的值。</translation>
    </message>
    <message>
        <source>The boost: your factor for {intercept}, and 1 for any other parameter.</source>
        <translation>加大倍率：對 {intercept} 是你設的倍率，對其他參數是 1。</translation>
    </message>
    <message>
        <source>v gathers this parameter’s derivatives so far, the older ones fading. Adam’s V is v, corrected for having begun at 0.</source>
        <translation>v 匯集這個參數至今的導數，越早的分量越輕。Adam 的 V 是對 v 從 0 開始這一點做了修正的結果。</translation>
    </message>
    <message>
        <source>s gathers the squares of this parameter’s derivatives so far, so a steep one takes shorter steps. Adam’s S is s, corrected for having begun at 0.</source>
        <translation>s 匯集這個參數至今各導數的平方，所以越陡的參數步伐越短。Adam 的 S 是對 s 從 0 開始這一點做了修正的結果。</translation>
    </message>
    <message>
        <source>All of the parameters, as one column.</source>
        <translation>全部參數，排成一個向量。</translation>
    </message>
    <message>
        <source>X has a row for each point, and a column for what each parameter multiplies: all ones for {intercept}.</source>
        <translation>X 的每一橫列是一個點，每一直欄是某個參數所乘的量：{intercept} 那一欄全是 1。</translation>
    </message>
    <message>
        <source>The y of all points, as one column.</source>
        <translation>所有點的 y，排成一個向量。</translation>
    </message>
    <message>
        <source>A parameter: one of the landscape’s two axes.</source>
        <translation>一個參數：地形的兩條軸之一。</translation>
    </message>
    <message>
        <source>{slope}, a weight: h(x) has the term {slope}·{x}.</source>
        <translation>{slope} 是權重：h(x) 含有 {slope}·{x} 這一項。</translation>
    </message>
    <message>
        <source>{intercept}, the intercept: the prediction where all other terms are 0.</source>
        <translation>{intercept} 是截距：其他各項都是 0 時的預測值。</translation>
    </message>
    <message>
        <source>A point’s z = (x − mean) / deviation. The (i) numbers the point.</source>
        <translation>某個點的 z = (x − 平均值) / 標準差。(i) 是點的編號。</translation>
    </message>
    <message>
        <source>X has a row for each point, and a column for what each parameter multiplies.</source>
        <translation>X 的每一橫列是一個點，每一直欄是某個參數所乘的量。</translation>
    </message>
    <message>
        <source>The step goes against the derivatives so far, even where the slope has turned since.</source>
        <translation>這一步逆著至今累積的導數走，即使坡度已經轉向。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>it is the row of units</source>
        <translation>這是單位列</translation>
    </message>
    <message>
        <source>it is a summary of other rows</source>
        <translation>它是其他列的彙總</translation>
    </message>
    <message>
        <source>its cells do not match the columns</source>
        <translation>它的儲存格跟各欄對不起來</translation>
    </message>
    <message>
        <source>“{name}” has “{text}”</source>
        <translation>「{name}」的內容是「{text}」</translation>
    </message>
    <message>
        <source>“{name}” is empty</source>
        <translation>「{name}」是空的</translation>
    </message>
    <message>
        <source>it is a note: “{text}”</source>
        <translation>這是一則註解：「{text}」</translation>
    </message>
    <message>
        <source>another table begins here, of “{text}”, and all of it is left out</source>
        <translation>這裡開始是另一張表（「{text}」），整張表都未讀入</translation>
    </message>
    <message>
        <source>Line {line} says “{label}”, but its numbers do not fit the rows above, so it counts as a point.</source>
        <translation>第 {line} 列寫著「{label}」，但它的數與上面各列對不上，所以仍算作一個資料點。</translation>
    </message>
    <message>
        <source>Hidden or filtered rows are read too: {count}. To leave them out, copy and paste the rest.</source>
        <translation>隱藏或被篩選掉的列也已讀入：{count} 列。若不要這些列，請複製其餘的列再貼上。</translation>
    </message>
    <message>
        <source>Rows skipped: {skipped} of {all}.</source>
        <translation>共 {all} 列，略過 {skipped} 列。</translation>
    </message>
    <message>
        <source>“{name}” has the most gaps.</source>
        <translation>「{name}」的空缺最多。</translation>
    </message>
    <message>
        <source>line {line}: {reason}</source>
        <translation>第 {line} 列：{reason}</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>另外還有 {count} 列</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>第 {number} 欄</translation>
    </message>
    <message>
        <source>no usable data: x and y need a column of numbers each, among {columns}</source>
        <translation>沒有可用的資料：x 與 y 各需要一個數值欄，現有的欄是 {columns}</translation>
    </message>
    <message>
        <source>; “{name}” has cells such as “{text}”, so give bare numbers in one unit</source>
        <translation>；「{name}」中有「{text}」這樣的儲存格，請改用同一單位的純數字</translation>
    </message>
    <message>
        <source>several columns are named “{name}”, so give a number; the columns are {columns}</source>
        <translation>有好幾欄都叫「{name}」，請改用編號；各欄是 {columns}</translation>
    </message>
    <message>
        <source>there is no column “{name}”; the columns are {columns}</source>
        <translation>沒有叫做「{name}」的欄；各欄是 {columns}</translation>
    </message>
    <message>
        <source>“{text}” on line {line} of “{name}” may have the day or the month first</source>
        <translation>「{name}」第 {line} 列的「{text}」可能是日在前，也可能是月在前</translation>
    </message>
    <message>
        <source>“{text}” on line {line} of “{name}” may have a decimal mark or a thousands separator</source>
        <translation>「{name}」第 {line} 列的「{text}」裡，可能是小數點，也可能是千分位符號</translation>
    </message>
    <message>
        <source>a quote on line {line} is never closed, or a cell there is far too long</source>
        <translation>第 {line} 列的引號沒有結束，或該處的儲存格過長</translation>
    </message>
    <message>
        <source>a quote on line {line} is closed only after further rows; remove it</source>
        <translation>第 {line} 列的引號隔了好幾列才結束；請把它刪掉</translation>
    </message>
    <message>
        <source>line {line} has {cells} cells, but the table has {columns} columns; a cell with “{delimiter}” in it needs quotes around it</source>
        <translation>第 {line} 列有 {cells} 個儲存格，但表格有 {columns} 欄；含有「{delimiter}」的儲存格要加上引號</translation>
    </message>
    <message>
        <source>the header on line {line} has {names} names, but rows have {cells} cells; a number with a comma in it needs quotes around it</source>
        <translation>第 {line} 列的標題有 {names} 個欄名，但資料列有 {cells} 個儲存格；含逗號的數字要加上引號</translation>
    </message>
    <message>
        <source>no data: there is no row with two numbers, an x and a y</source>
        <translation>沒有資料：找不到同時有 x 與 y 兩個數的列</translation>
    </message>
    <message>
        <source>no data: there is no row with two numbers, an x and a y; line {line} is “{text}”</source>
        <translation>沒有資料：找不到同時有 x 與 y 兩個數的列；第 {line} 列是「{text}」</translation>
    </message>
    <message>
        <source>line {line} holds no header</source>
        <translation>第 {line} 列沒有標題</translation>
    </message>
    <message>
        <source>“{name}” is chosen twice</source>
        <translation>「{name}」被選了兩次</translation>
    </message>
    <message>
        <source>“{text}” in “{name}” may begin or end with the year; give years four digits</source>
        <translation>「{name}」裡的「{text}」可能年在前，也可能年在後；請把年份寫成四位數</translation>
    </message>
    <message>
        <source>{name} (years)</source>
        <translation>{name}（年）</translation>
    </message>
    <message>
        <source>“{name}” is not a column of numbers</source>
        <translation>「{name}」不是數值欄</translation>
    </message>
    <message>
        <source>no usable rows: none has a number in every chosen column</source>
        <translation>沒有可用的列：沒有任何一列在所選的各欄都有數字</translation>
    </message>
    <message>
        <source>; “{name}” has the most gaps, so choose the columns without it</source>
        <translation>；「{name}」的空缺最多，選欄位時請去掉它</translation>
    </message>
    <message>
        <source>this is no workbook, so it has no sheets</source>
        <translation>這不是活頁簿，沒有工作表</translation>
    </message>
    <message>
        <source>this is neither text nor a workbook; save the table as CSV or xlsx</source>
        <translation>這不是文字檔，也不是活頁簿；請把表格另存為 CSV 或 xlsx</translation>
    </message>
    <message>
        <source>this is a web page or XML; open it in a spreadsheet, and save it as CSV or xlsx</source>
        <translation>這是網頁或 XML；請用試算表開啟，再另存為 CSV 或 xlsx</translation>
    </message>
    <message>
        <source>a line is longer than the limit of a million characters</source>
        <translation>有一列超過一百萬個字元的上限</translation>
    </message>
    <message>
        <source>“{name}” is in “{unit}”, but line {line} has “{text}”; use one unit throughout</source>
        <translation>「{name}」的單位是「{unit}」，但第 {line} 列是「{text}」；請統一單位</translation>
    </message>
    <message>
        <source>this workbook is in a format from before Excel 5; save it as xlsx</source>
        <translation>這個活頁簿的格式比 Excel 5 還舊；請另存為 xlsx</translation>
    </message>
    <message>
        <source>cannot unpack the workbook: {reason}</source>
        <translation>無法解壓縮活頁簿：{reason}</translation>
    </message>
    <message>
        <source>a sheet is too large to read; delete any cells far from the table</source>
        <translation>有一張工作表太大，無法讀取；請刪除離表格很遠的儲存格</translation>
    </message>
    <message>
        <source>the workbook is locked by a password; save a copy without one</source>
        <translation>活頁簿有密碼保護；請另存一份沒有密碼的副本</translation>
    </message>
    <message>
        <source>there is no sheet “{name}”; the sheets are {sheets}</source>
        <translation>沒有叫做「{name}」的工作表；現有 {sheets}</translation>
    </message>
    <message>
        <source>this is a damaged or incomplete workbook, or another kind of file</source>
        <translation>這是損毀或不完整的活頁簿，或是其他類型的檔案</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than the limit of {size} MB</source>
        <translation>活頁簿解壓縮後超過 {size} MB 的上限</translation>
    </message>
    <message>
        <source>; “{text}” is no full date, so add the rest, or give a plain number</source>
        <translation>；「{text}」不是完整的日期，請補齊，或改用一般的數字</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Step number</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Type a step to go there</source>
        <translation>輸入步數就能跳過去</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Steps a second (slower: [, faster: ])</source>
        <translation>每秒的步數（放慢：[，加快：]）</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>{count} / s</source>
        <translation>{count} 步/秒</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>&amp;Menu</source>
        <translation>選單(&amp;M)</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>each step goes against the gradient; no exact stable limit is known here.</source>
        <translation>每一步都逆著梯度走；這裡沒有已知的精確穩定上限。</translation>
    </message>
    <message>
        <source>each parameter sees the new value of the last, so the step is not −α∇J, though it often converges too.</source>
        <translation>每個參數都用到前一個的新值，所以這一步不是 −α∇J，不過通常也會收斂。</translation>
    </message>
    <message>
        <source>each step follows the gradient of its batch alone, which is cheap but noisy.</source>
        <translation>每一步只沿著該批次的梯度走，計算量小，但有雜訊。</translation>
    </message>
    <message>
        <source>each step adds the gradient to a velocity, which gathers speed along a valley.</source>
        <translation>每一步都把梯度加進速度，速度會沿著山谷越積越快。</translation>
    </message>
    <message>
        <source>each parameter’s step is divided by the size of its own past gradients.</source>
        <translation>每個參數的步伐都會除以它自己過去梯度的大小。</translation>
    </message>
    <message>
        <source>here this method takes the same steps as plain gradient descent.</source>
        <translation>在這裡，這個方法的每一步都跟一般的梯度下降相同。</translation>
    </message>
    <message>
        <source>each step follows its batch alone, so J does not fall at every step.</source>
        <translation>每一步只跟著自己的批次走，所以 J 並非每步都下降。</translation>
    </message>
    <message>
        <source>the velocity carries it past the valley floor, so J does not fall at every step.</source>
        <translation>速度帶著它衝過谷底，所以 J 不是每一步都下降。</translation>
    </message>
    <message>
        <source>with α = {alpha} a step overshoots the valley floor, so J does not fall at every step.</source>
        <translation>α = {alpha} 時，一步就會跨過谷底，所以 J 不是每一步都下降。</translation>
    </message>
    <message>
        <source>each batch pulls its own way, so a fixed α = {alpha} keeps it wandering.</source>
        <translation>每個批次都往自己的方向拉，所以固定的 α = {alpha} 會讓它一直遊蕩。</translation>
    </message>
    <message>
        <source>each step overshoots the minimum, though by ever less as its divisor grows.</source>
        <translation>每一步都跨過最小值，不過隨著除數變大，跨過的幅度會越來越小。</translation>
    </message>
    <message>
        <source>the slope of absolute error does not shrink to 0 at its minimum, so a fixed α = {alpha} keeps overshooting.</source>
        <translation>絕對誤差的斜率在最小值處不會縮小到 0，所以固定的 α = {alpha} 會不斷跨過它。</translation>
    </message>
    <message>
        <source>with α = {alpha} the steps do not shrink, so they keep overshooting.</source>
        <translation>α = {alpha} 時步伐不會縮小，所以總是跨過最小值。</translation>
    </message>
    <message>
        <source>These powers of x are too alike to tell apart, so this best fit is one of many, and may not be the very best.</source>
        <translation>x 的這些次方太相近，無法區分，所以這個最佳擬合只是許多擬合之一，未必真的最好。</translation>
    </message>
    <message>
        <source>It helps to count x from its middle, such as years from 2000.</source>
        <translation>可以把 x 改為從中間值算起，例如年份從 2000 算起。</translation>
    </message>
    <message>
        <source>Use α = {alpha}</source>
        <translation>改用 α = {alpha}</translation>
    </message>
    <message>
        <source>Use batches of {size}</source>
        <translation>批次改為 {size}</translation>
    </message>
    <message>
        <source>No boost, and Auto α</source>
        <translation>不加大，並使用自動 α</translation>
    </message>
    <message>
        <source>Use no boost</source>
        <translation>不用加大倍率</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>跳到結束</translation>
    </message>
    <message>
        <source>Start from zero</source>
        <translation>從零出發</translation>
    </message>
    <message>
        <source>Scale, and use Auto α</source>
        <translation>標準化，並使用自動 α</translation>
    </message>
    <message>
        <source>Scale the features</source>
        <translation>標準化特徵</translation>
    </message>
    <message>
        <source>Use squared error</source>
        <translation>改用平方誤差</translation>
    </message>
    <message>
        <source>Try hill climbing</source>
        <translation>試試爬山演算法</translation>
    </message>
    <message>
        <source>Try annealing</source>
        <translation>試試模擬退火</translation>
    </message>
    <message>
        <source>more steps remain</source>
        <translation>還需要更多步</translation>
    </message>
    <message>
        <source>this run has reached one</source>
        <translation>這次執行已經抵達其中一個</translation>
    </message>
    <message>
        <source>one step remains</source>
        <translation>還剩 1 步</translation>
    </message>
    <message>
        <source>{count} steps remain</source>
        <translation>還剩 {count} 步</translation>
    </message>
    <message>
        <source>over a trillion steps remain</source>
        <translation>還剩超過一兆步</translation>
    </message>
    <message>
        <source>about {count} steps remain</source>
        <translation>還剩大約 {count} 步</translation>
    </message>
    <message>
        <source>No points:</source>
        <translation>沒有資料點：</translation>
    </message>
    <message>
        <source>there is nothing to fit yet, so click in the data plot to add some.</source>
        <translation>還沒有東西可以擬合，請在資料圖上點一下來新增。</translation>
    </message>
    <message>
        <source>One point:</source>
        <translation>只有一個點：</translation>
    </message>
    <message>
        <source>every line through it fits perfectly, so J has a whole valley of minima; {left}.</source>
        <translation>通過這個點的每條直線都能完美擬合，所以整條谷底都是 J 的最小值；{left}。</translation>
    </message>
    <message>
        <source>All x are equal:</source>
        <translation>所有 x 都相等：</translation>
    </message>
    <message>
        <source>any slope fits as well as any other, so J has a whole valley of minima; {left}.</source>
        <translation>任何斜率都擬合得一樣好，所以整條谷底都是 J 的最小值；{left}。</translation>
    </message>
    <message>
        <source>All x are 0:</source>
        <translation>所有 x 都是 0：</translation>
    </message>
    <message>
        <source>a line through the origin predicts 0 there whatever its slope, so J is flat.</source>
        <translation>通過原點的直線不論斜率多少，在那裡都預測為 0，所以 J 是平的。</translation>
    </message>
    <message>
        <source>Ready:</source>
        <translation>準備好了：</translation>
    </message>
    <message>
        <source>α = {alpha} is stable, so every step will lower J; {left}.</source>
        <translation>α = {alpha} 是穩定的，每一步都會讓 J 變小；{left}。</translation>
    </message>
    <message>
        <source>Descending:</source>
        <translation>下降中：</translation>
    </message>
    <message>
        <source>α = {alpha} is stable, so each step lowers J on the way to the minimum; {left}.</source>
        <translation>α = {alpha} 是穩定的，每一步都讓 J 變小，逐漸接近最小值；{left}。</translation>
    </message>
    <message>
        <source>Zigzagging:</source>
        <translation>來回震盪：</translation>
    </message>
    <message>
        <source>α = {alpha} is over half the stable limit, so each step overshoots the minimum; {left}.</source>
        <translation>α = {alpha} 超過穩定上限的一半，所以每一步都跨過最小值；{left}。</translation>
    </message>
    <message>
        <source>α = {alpha} is over half the stable limit, so each step overshoots the valley floor; {left}.</source>
        <translation>α = {alpha} 超過穩定上限的一半，所以每一步都跨過谷底；{left}。</translation>
    </message>
    <message>
        <source>Zigzagging for ever:</source>
        <translation>永遠震盪：</translation>
    </message>
    <message>
        <source>α = {alpha} is exactly the stable limit, so the overshoots never shrink.</source>
        <translation>α = {alpha} 剛好等於穩定上限，所以震盪的幅度永遠不會變小。</translation>
    </message>
    <message>
        <source>Crawling:</source>
        <translation>緩慢爬行：</translation>
    </message>
    <message>
        <source>this is not yet the minimum, because α = {alpha} is far below the stable limit of {limit}; {left}.</source>
        <translation>這裡還不是最小值，因為 α = {alpha} 遠低於穩定上限 {limit}；{left}。</translation>
    </message>
    <message>
        <source>even scaled, the powers of x are so alike that {left}. Best line shows the end.</source>
        <translation>即使標準化，x 的各次方仍太相似，{left}。「最佳直線」可顯示終點。</translation>
    </message>
    <message>
        <source>this is not yet the minimum, because the valley is long and its floor is nearly flat; {left}.</source>
        <translation>這裡還不是最小值，因為山谷很長，谷底又近乎平坦；{left}。</translation>
    </message>
    <message>
        <source>a boost of {boost} makes the valley longer here than it is with none; {left}.</source>
        <translation>加大倍率 {boost} 使這裡的山谷比不加大時更長；{left}。</translation>
    </message>
    <message>
        <source>Stopped:</source>
        <translation>已停止：</translation>
    </message>
    <message>
        <source>no run goes past step {step}, and this one crawls too slowly to arrive by then; {left}.</source>
        <translation>執行最多只到第 {step} 步，而它爬得太慢，到那時還到不了；{left}。</translation>
    </message>
    <message>
        <source>Converged:</source>
        <translation>已收斂：</translation>
    </message>
    <message>
        <source>{theta} has reached a minimum, and no place is lower.</source>
        <translation>{theta} 抵達了最小值，沒有更低的地方了。</translation>
    </message>
    <message>
        <source>Converged for now:</source>
        <translation>暫時收斂：</translation>
    </message>
    <message>
        <source>it is within a hair of the minimum, but α = {alpha} is too large for it to stay.</source>
        <translation>已非常接近最小值，但 α = {alpha} 太大，無法停留在這裡。</translation>
    </message>
    <message>
        <source>it is within a hair of the minimum, but further steps can carry it off again.</source>
        <translation>已非常接近最小值，但繼續走下去可能再次離開。</translation>
    </message>
    <message>
        <source>{theta} has reached a minimum of J, though others fit these points just as well.</source>
        <translation>{theta} 抵達了 J 的一個最小值，不過還有別的解擬合得一樣好。</translation>
    </message>
    <message>
        <source>Local minimum:</source>
        <translation>區域最小值：</translation>
    </message>
    <message>
        <source>the tries find nothing lower nearby, yet another valley goes down to J = {least}.</source>
        <translation>附近的嘗試都找不到更低處，但另一個山谷可以低到 J = {least}。</translation>
    </message>
    <message>
        <source>every way leads up from here, yet another valley goes down to J = {least}.</source>
        <translation>從這裡往任何方向都是上坡，但另一個山谷能低到 J = {least}。</translation>
    </message>
    <message>
        <source>No minimum:</source>
        <translation>沒有最小值：</translation>
    </message>
    <message>
        <source>signed errors cancel, so here every line has the same J, however badly it fits.</source>
        <translation>帶正負號的誤差互相抵消，所以這裡每條直線的 J 都相同，不論擬合得多差。</translation>
    </message>
    <message>
        <source>signed errors cancel, so a worse line can have a lower J, and J falls for ever.</source>
        <translation>帶正負號的誤差會互相抵消，更差的直線反而可能有更小的 J，所以 J 會一直下降。</translation>
    </message>
    <message>
        <source>Running away:</source>
        <translation>失控：</translation>
    </message>
    <message>
        <source>with α = {alpha} the steps overshoot, and J has grown far above where it began.</source>
        <translation>α = {alpha} 時每一步都走過頭，J 已經遠高於起點。</translation>
    </message>
    <message>
        <source>Swinging:</source>
        <translation>擺盪：</translation>
    </message>
    <message>
        <source>Not settling:</source>
        <translation>穩定不下來：</translation>
    </message>
    <message>
        <source>this is not yet a minimum, because α = {alpha} makes very short steps.</source>
        <translation>這裡還不是最小值，因為 α = {alpha} 讓步伐非常短。</translation>
    </message>
    <message>
        <source>α = {alpha} makes very short steps. Auto has to suit the farthest x, which lies far beyond the rest.</source>
        <translation>α = {alpha} 的步伐極短。「自動」必須顧及最遠的那個 x，而它遠在其餘各點之外。</translation>
    </message>
    <message>
        <source>the batches shake it across the valley, but along its nearly flat floor it barely moves.</source>
        <translation>各批次讓它在山谷兩側來回晃動，但沿著幾乎平坦的谷底，它幾乎沒有前進。</translation>
    </message>
    <message>
        <source>it hops across a long valley, but along its nearly flat floor it barely moves.</source>
        <translation>它在狹長山谷的兩側來回跳動，但沿著幾乎平坦的谷底，它幾乎沒有前進。</translation>
    </message>
    <message>
        <source>this is not yet a minimum, but the way down is nearly flat here.</source>
        <translation>這裡還不是最小值，但這一帶的下坡近乎平坦。</translation>
    </message>
    <message>
        <source>Overshot:</source>
        <translation>衝過頭：</translation>
    </message>
    <message>
        <source>α = {alpha} threw it too far, onto ground that is nearly flat and above the start.</source>
        <translation>α = {alpha} 使它衝得太遠，落在比起點還高、又幾乎平坦的地方。</translation>
    </message>
    <message>
        <source>Stuck:</source>
        <translation>卡住了：</translation>
    </message>
    <message>
        <source>the gradient is 0 here though this is no minimum, so descent has no way to go.</source>
        <translation>這裡不是最小值，梯度卻是 0，所以梯度下降無路可走。</translation>
    </message>
    <message>
        <source>each step tries a random place up to α = {alpha} away, and needs no gradient.</source>
        <translation>每一步在距離 α = {alpha} 以內隨機試一個位置，不需要梯度。</translation>
    </message>
    <message>
        <source>Searching:</source>
        <translation>搜尋中：</translation>
    </message>
    <message>
        <source>at T = {heat} a worse try may be kept too; tries kept: {kept} of the latest {tries}.</source>
        <translation>T = {heat} 時，較差的嘗試也可能被保留；最近 {tries} 次中保留了 {kept} 次。</translation>
    </message>
    <message>
        <source>a try is kept only if it lowers J; tries kept: {kept} of the latest {tries}.</source>
        <translation>只有讓 J 變小的嘗試才會保留；最近 {tries} 次中保留了 {kept} 次。</translation>
    </message>
    <message>
        <source>Nearly there:</source>
        <translation>就快到了：</translation>
    </message>
    <message>
        <source>this is close to the lowest place, and few tries of up to α = {alpha} land closer.</source>
        <translation>這裡已接近最低處，而距離最多為 α = {alpha} 的嘗試很少能落得更近。</translation>
    </message>
    <message>
        <source>Stalled:</source>
        <translation>停滯：</translation>
    </message>
    <message>
        <source>none of the last {tries} tries was kept, since so little within α = {alpha} is lower.</source>
        <translation>最近 {tries} 次嘗試都沒有保留，因為距離 α = {alpha} 以內幾乎沒有更低的地方。</translation>
    </message>
    <message>
        <source>the line is within a hair of the best fit, and J of its minimum.</source>
        <translation>直線與最佳擬合只差毫釐，J 與其最小值也是如此。</translation>
    </message>
    <message>
        <source>Diverging:</source>
        <translation>發散中：</translation>
    </message>
    <message>
        <source>with α = {alpha} this method overshoots further and further on these points.</source>
        <translation>α = {alpha} 時，這個方法在這些點上會越走越過頭。</translation>
    </message>
    <message>
        <source>α = {alpha} is above this data’s stable limit of {limit}, so each step overshoots further than the last.</source>
        <translation>α = {alpha} 超過這份資料的穩定上限 {limit}，所以每一步都比上一步跨得更遠。</translation>
    </message>
    <message>
        <source>Overflow:</source>
        <translation>溢位：</translation>
    </message>
    <message>
        <source>α = {alpha} is above this data’s stable limit of {limit}, and the numbers have grown too large for the computer to hold.</source>
        <translation>α = {alpha} 超過這份資料的穩定上限 {limit}，數值已經大到電腦無法表示。</translation>
    </message>
    <message>
        <source>with α = {alpha} the numbers have grown too large for the computer to hold.</source>
        <translation>α = {alpha} 時，數值已經大到電腦無法表示。</translation>
    </message>
    <message>
        <source>the start is so far from the data that J is too large for the computer to hold.</source>
        <translation>起點離資料太遠，J 大到電腦無法表示。</translation>
    </message>
    <message>
        <source>Predict first:</source>
        <translation>請先預測：</translation>
    </message>
    <message>
        <source>the verdict appears once you have answered.</source>
        <translation>回答之後才會顯示結論。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>The number of points that descent sees</source>
        <translation>梯度下降用到的點數</translation>
    </message>
    <message>
        <source>What the data plot shows</source>
        <translation>資料圖顯示的內容</translation>
    </message>
    <message>
        <source>Rows of the table that are no points, and why</source>
        <translation>表格中沒有成為資料點的列，以及原因</translation>
    </message>
    <message>
        <source>{count} skipped</source>
        <translation>略過 {count} 列</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>預測值</translation>
    </message>
    <message>
        <source>Plane in 3D</source>
        <translation>三維平面</translation>
    </message>
    <message>
        <source>Cost J: {name}</source>
        <translation>成本 J：{name}</translation>
    </message>
    <message>
        <source>Cost J</source>
        <translation>成本 J</translation>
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
        <translation>正在求精確擬合……</translation>
    </message>
    <message>
        <source>Nothing changed: {reason}.</source>
        <translation>沒有變更：{reason}。</translation>
    </message>
    <message>
        <source>&amp;Undo {edit}</source>
        <translation>復原(&amp;U) {edit}</translation>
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
        <translation>正在留出資料點……</translation>
    </message>
    <message>
        <source>Setting up the window…</source>
        <translation>正在準備視窗……</translation>
    </message>
</context>
<context>
    <name>Worked</name>
    <message>
        <source>From step {step} to step {next}</source>
        <translation>從第 {step} 步到第 {next} 步</translation>
    </message>
    <message>
        <source>From step {step} to step {next}, on its batch</source>
        <translation>從第 {step} 步到第 {next} 步，只用該批次</translation>
    </message>
    <message>
        <source>{heading}, with {derivative} boosted</source>
        <translation>{heading}，{derivative} 已加大</translation>
    </message>
    <message>
        <source>{heading}. As in any loop, rounding gives a sign to an error of 0</source>
        <translation>{heading}。和任何迴圈一樣，捨入讓本應為 0 的誤差有了正負號</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>正負號</translation>
    </message>
    <message>
        <source>error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>both at once</source>
        <translation>兩個同時更新</translation>
    </message>
    <message>
        <source>all at once</source>
        <translation>全部同時更新</translation>
    </message>
    <message>
        <source>taken after that change</source>
        <translation>在那次更新之後計算</translation>
    </message>
    <message>
        <source>the landscape’s slope</source>
        <translation>地形的斜率</translation>
    </message>
    <message>
        <source>the batch’s mean of {column}</source>
        <translation>本批次 {column} 的平均</translation>
    </message>
    <message>
        <source>mean of {column}</source>
        <translation>{column} 的平均</translation>
    </message>
    <message>
        <source>the cost here</source>
        <translation>目前位置的成本</translation>
    </message>
    <message>
        <source>the cost of that try</source>
        <translation>這次嘗試的成本</translation>
    </message>
    <message>
        <source>kept: the draw {draw} is below p</source>
        <translation>保留：亂數 {draw} 小於 p</translation>
    </message>
    <message>
        <source>not kept: the draw {draw} is above p</source>
        <translation>不保留：亂數 {draw} 大於 p</translation>
    </message>
    <message>
        <source>kept: J is lower</source>
        <translation>保留：J 比較小</translation>
    </message>
    <message>
        <source>not kept: J is no lower</source>
        <translation>不保留：J 沒有變小</translation>
    </message>
    <message>
        <source>Grey digits are those that a calculator needs to get the same results</source>
        <translation>灰色的位數是用計算機得到相同結果所需要的</translation>
    </message>
    <message>
        <source>The arithmetic appears with the first point</source>
        <translation>新增第一個點之後，就會出現計算過程</translation>
    </message>
    <message>
        <source>Significant digits</source>
        <translation>有效位數</translation>
    </message>
    <message>
        <source>{count} digits</source>
        <translation>{count} 位</translation>
    </message>
    <message>
        <source>Each point’s error at this step</source>
        <translation>這一步每個點的誤差</translation>
    </message>
</context>
</TS>
