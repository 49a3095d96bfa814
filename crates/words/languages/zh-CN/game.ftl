## While playing

game-moves = { $moves } 步
game-hints = { $hints ->
    [0] 未用提示
   *[other] 提示 { $hints } 次
}
game-streak = 连续 { $days } 天
game-paused = 已暂停
game-floor = 第 { $floor } 层，共 { $floors } 层
game-cheeses-left = 还剩 { $count } 块奶酪
game-keys-held = 钥匙 { $held }/{ $all }
game-level = 第 { $level } 关
game-daily = 每日迷宫 { $date }
game-share = Hedgerow { $date } { $stars } { $time }，{ $moves } 步（最短 { $shortest } 步），{ game-hints }，{ game-streak }

hint-direction = 提示：往这边走。再按一次可看更多
hint-stairs = 提示：走楼梯。再问一次可以看到更多
hint-fork = 提示：走到下一个岔路口
hint-path = { $search } 提示：离奶酪还有 { game-moves }
hint-route = 提示：还要走 { game-moves }
hint-next-moves = 提示：接下来的 { game-moves }
hint-wait = 提示：原地等一下，让猫先走
hint-portal = 提示：走传送门
hint-lost = 从这里已经赢不了了。退回 { game-moves }还有机会

standing-first = 第一次走通这座迷宫
standing-record = 新纪录！原纪录是 { $time }
standing-behind = 你的最好成绩是 { $time }
standing-unrecorded = 本局不计入纪录

## Notices

notice-no-path = 这座迷宫里没有通往奶酪的路。
notice-no-memory = 内存不足，无法在这座迷宫里寻路。
notice-locked = 门锁着，先去找钥匙。
notice-one-way = 这扇门只能从另一边通过。
notice-no-win = 按照规则，这道谜题无法通关。
notice-too-many-states = 这道谜题的局面太多，无法搜索，所以没有提示。
notice-level-locked = 请先通过第 { $level } 关。
notice-replaced = 已换新迷宫。撤销可回到上一局。
notice-restarted = 已重新开始。撤销可恢复刚才的进度。
notice-brought-back = 已恢复上一局。
notice-restarted-helped = 已重新开始，用过的提示仍然计数。撤销可以找回刚才那一局。
notice-game-kept = 上一局已保留在“继续”里。
notice-game-dropped = “继续”里最多保留 { $most } 局，最早的一局已被移除。
notice-draft-dropped = “继续”里每类作品最多保留 { $most } 个，这一类最早的一个已被移除。
notice-not-stored = 这个地址指向的内容没有保存在这里：可能已经完成，或在另一台设备上。
notice-no-lock = 无法锁定数据文件夹，请一次只运行一个 Hedgerow：{ $reason }
notice-squares-only = 这种算法只适用于单层方格。换一种算法后，原来的设置会恢复。
link-bad-date = 每日迷宫要用日期表示，例如 daily/2026-12-25。
link-cut = 地址不完整，或输错了。
notice-difficulty-missed = 这种类型和尺寸的迷宫做不出所选难度，已随机生成一座。
notice-damaged = 有一个存档文件已损坏，原文件保留为 { $file }
notice-newer = 有一个存档文件来自更新版本的 Hedgerow，原文件保留为 { $file }
notice-unread = 有一个存档暂时无法读取，原文件保留为 { $file }
notice-cannot-save = 可以继续玩，但无法保存：{ $reason }
notice-disk-full = 磁盘已满。可以继续玩，但无法保存。
notice-read-only = 数据文件夹是只读的。可以继续玩，但无法保存。
notice-no-chinese-font = 没有找到中文字体。请安装 Noto Sans CJK（Debian 和 Ubuntu 上是 fonts-noto-cjk）后重新启动。
language-name = 简体中文

## Ways to play

way-free = 自由模式
way-free-about = 迷宫、大小和各种选项都由你定。
way-journey = 闯关
way-journey-about = 一关一关走，每次学一样新东西。
way-daily = 每日迷宫
way-daily-about = 每天一座，人人相同。
work-title = 继续
work-none = 没玩完的迷宫、没画完的图和没做完的书都会留在这里。
work-games = 游戏
work-drafts = 实验室与打印
work-drawing = 手绘迷宫
work-picture = 待打印的迷宫
work-worksheets = 练习纸
work-book = 迷宫书
work-progress = { game-moves } · { $time } · { $size }
work-size = { $size } 格
work-count = { $count } 座迷宫
work-open = 继续{ $work }
work-discard = 丢弃{ $work }
work-really = 确定丢弃
work-drawing-kept = 你画的迷宫已保留在“继续”里。
work-kept = 刚才的内容已保留在“继续”里。
work-unreadable = 这份作品已损坏，或来自更新的版本，已原样保留。

## Worlds

world-plain = 简洁
world-plain-about = 平面的墙，使用主题本身的颜色。
world-garden = 花园
world-garden-about = 修剪整齐的树篱、碎石小路和蝴蝶。
world-pond = 冰湖
world-pond-about = 飘雪中的冰墙。
world-kitchen = 厨房
world-kitchen-about = 瓷砖上的木栏，四周摆好了餐具。
world-cellar = 地窖
world-cellar-about = 提灯照亮的古老石墙。
world-hive = 蜂巢
world-hive-about = 蜂蜡、蜂蜜和忙碌的蜜蜂。
world-tower = 高塔
world-tower-about = 云端之上的城垛。

## Themes

theme-light = 浅色
theme-dark = 深色
theme-high-contrast = 高对比度
theme-classic = 经典

## Generators

algorithm-backtracker = 回溯法
algorithm-backtracker-about = 一直往前挖，挖不动了再退回来。通道又长又弯。
algorithm-prim = Prim 算法
algorithm-prim-about = 在已挖区域的周围随机拆墙。短的死胡同很多。
algorithm-prim-tiles = 方块 Prim
algorithm-prim-tiles-about = 随机挖开整个方块，剩下的实心方块就是墙。
algorithm-prim-frontier = 边界 Prim
algorithm-prim-frontier-about = 每次把边界上的一个随机格子接入迷宫。岔路最多。
algorithm-kruskal = Kruskal 算法
algorithm-kruskal-about = 随机连接零散的小块，直到连成一体。
algorithm-wilson = Wilson 算法
algorithm-wilson-about = 不断加入擦去环路的随机游走。每座迷宫出现的概率相同。
algorithm-aldous-broder = Aldous-Broder
algorithm-aldous-broder-about = 随机游走，直到走遍每一格。很慢，但完全均匀。
algorithm-hunt-and-kill = 猎杀法
algorithm-hunt-and-kill-about = 一直往前挖，挖不动了就另找一处接着挖。
algorithm-growing-tree = 生长树
algorithm-growing-tree-about = 从最新的格子或随机的格子继续生长。既曲折又多岔路。
algorithm-eller = Eller 算法
algorithm-eller-about = 一次生成一行，也只需记住这一行。
algorithm-sidewinder = 响尾蛇算法
algorithm-sidewinder-about = 沿每行挖出一段段通道，每段留一个向上的出口。
algorithm-binary-tree = 二叉树
algorithm-binary-tree-about = 每格抛硬币，在两个方向中选一个。整体偏向一角。
algorithm-division = 递归分割
algorithm-division-about = 用一道带缺口的墙把房间一分为二，再分别继续分割。

## Shapes and ends

shape-square = 正方形
shape-square-about = 每格有四个方向。
shape-hex = 六边形
shape-hex-about = 每格有六个方向，像蜂巢一样。
shape-triangle = 三角形
shape-triangle-about = 每格有三个方向，条条路都是折线。
shape-circle = 圆形
shape-circle-about = 一圈一圈围着圆心。
shape-octagon = 八边形
shape-octagon-about = 八边形有八个出口，夹在中间的小方格有四个。

ends-corners = 对角
ends-corners-about = 从左上角走到右下角。
ends-farthest = 相距最远
ends-farthest-about = 起点和终点之间的路最长。
ends-centre = 从边缘到中心
ends-centre-about = 从外面走到正中间。
ends-random = 随机
ends-random-about = 任意两个位置之间。

## Searches

search-astar = A*
search-astar-about = 优先尝试“已走代价加估计代价”最小的位置。
search-bfs = BFS
search-bfs-about = 广度优先：一圈一圈向外扩展，每次远一步。
search-dijkstra = Dijkstra
search-dijkstra-about = 按代价向外扩展，绕开泥地更划算时就会绕行。
search-greedy = 贪心搜索
search-greedy-about = 总是走向看起来离终点最近的位置。很快，但容易上当。
search-dfs = DFS
search-dfs-about = 深度优先：一条路走到底，再试下一条。
search-bidirectional = 双向搜索
search-bidirectional-about = 从两端同时扩展，直到相遇。
search-jps = 跳点搜索
search-jps-about = 会跳过空地的 A*，只在可能需要转弯的地方停下。
search-wall-follower = 沿墙走
search-wall-follower-about = 一只手始终摸着墙。遇到孤岛可能一直绕圈。
search-tremaux = Trémaux 算法
search-tremaux-about = 边走边给通道做记号，每条最多走两次。
search-dead-end-fill = 填死胡同
search-dead-end-fill-about = 把死胡同逐个填上，剩下的就是通路。

## Difficulty, among mazes of one size

difficulty-any = 不限
difficulty-any-about = 随机生成，不挑难度。
difficulty-1 = 很简单
difficulty-1-about = 朝着奶酪走，几乎总是对的。
difficulty-2 = 简单
difficulty-2-about = 有几条错路看起来像是对的。
difficulty-3 = 中等
difficulty-3-about = 和同样大小的多数迷宫差不多。
difficulty-4 = 困难
difficulty-4-about = 许多看起来对的路其实是错的。
difficulty-5 = 很困难
difficulty-5-about = 同样大小的迷宫里最会骗人的。

## Rules

rule-cat = 猫追老鼠
rule-cat-about = 你每走一步，猫就朝你走两步，能横着走就先横着走。它从不绕墙。
rule-ice = 冰面
rule-ice-about = 踏上冰面会一直滑，直到撞墙或滑上干地。
rule-portals = 传送门
rule-portals-about = 传送门通向字母相同的另一个，走不走由你。
rule-one-way = 单向门
rule-one-way-about = 带箭头的门只能顺着箭头通过。
rule-locks = 钥匙
rule-locks-about = 钥匙能打开形状相同的那道门。
rule-cheeses = 多块奶酪
rule-cheeses-about = 吃掉所有奶酪，顺序随意。
