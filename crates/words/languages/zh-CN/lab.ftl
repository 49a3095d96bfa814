## The screen

lab-activity-race = 搜索
lab-activity-carve = 生成
lab-activity-edit = 编辑
lab-maze = 迷宫
lab-maze-title = 选择迷宫
lab-maze-new = 新迷宫…
lab-maze-new-about = 任选生成算法、形状和大小。
lab-maze-room = 空房间
lab-maze-room-about = 由方块组成的空地，可以斜着走。
lab-maze-grid = 空网格
lab-maze-grid-about = 形状和大小不变，但还没有墙。
lab-maze-file = 打开文件…
lab-maze-file-about = 文本、地图或图片，也可以直接粘贴。
lab-maze-game = 游戏中的迷宫
lab-maze-game-about = “游玩”里正在玩的那一座。
lab-outdated = 迷宫改动后，你的路线已经走不通了。撤销即可恢复。
lab-view = 显示
lab-numbers = 在格子里显示数字
lab-heat = 按到起点的距离显示热力图
lab-diagonal = 允许斜着走
lab-zoom-in = 放大
lab-zoom-out = 缩小
lab-zoom-fit = 整座迷宫
lab-share = 保存
lab-share-title = 保存、试玩或打印
lab-share-gif = GIF 动画
lab-share-gif-about = 完整的运行过程，可用于幻灯片。
lab-share-kind = 图片格式
lab-share-step = 这一步的图片
lab-share-step-about = 按当前缩放保存各栏，可放进报告。
lab-share-chart = 图表
lab-share-chart-about = 各搜索的前沿变化，带坐标轴。
lab-share-table = 表格
lab-share-table-about = 结果存为 CSV，可用电子表格打开。
lab-share-run = 这次运行
lab-share-run-about = 不需要程序就能再次打开，浏览器里也可以。
lab-share-maze = 迷宫文件
lab-share-maze-about = 再次打开时，泥地、水和起终点都还在。
lab-share-play = 试玩这座迷宫
lab-share-play-about = 自己走一走。
lab-share-print = 打印这座迷宫
lab-share-print-about = 做成图片或练习纸。
lab-unplayable = 没有通向奶酪的路，这座迷宫还不能玩。
lab-too-large = 实验室最多支持 1024×1024 格的迷宫。
lab-add = 添加搜索
lab-remove = 退出比赛
lab-change = 更换
lab-change-named = 更换 { $name }
lab-choose-search = 选择搜索算法
lab-choose-generator = 选择生成算法
lab-done = 完成
lab-another = 换一座迷宫
lab-heuristic = 剩余代价的估计 h
lab-heuristic-grid = 网格距离
lab-heuristic-euclidean = 直线距离
lab-heuristic-manhattan = 曼哈顿距离
lab-heuristic-zero = 零
lab-weight = h 的权重
lab-weight-about = 权重大于 1 时 h 会高估：A* 更快，但在有环路的迷宫里可能错过最短路径。
lab-board = 迷宫上的 { $name }
lab-editor = 迷宫编辑器。光标位于 { $at }。方向键移动，R 选下一面墙，回车使用工具。
lab-player = 你
lab-player-about = 你自己走过的路，一步一步重放。

## Playback and editing

lab-play = 播放
lab-pause = 暂停
lab-replay = 重播
lab-back = 上一步
lab-step = 下一步
lab-position = 播放位置
lab-pace = 速度
lab-pace-reading = 逐句
lab-pace-slow = 慢速
lab-pace-normal = 正常
lab-pace-fast = 快速
lab-tool-wall = 墙
lab-tool-erase = 擦除
lab-tool-mud = 泥地
lab-tool-water = 水
lab-tool-start = 起点
lab-tool-goal = 终点
lab-tool-stairs = 楼梯
lab-undo = 撤销
lab-redo = 重做
lab-edit-about = 在迷宫上画，或拖动起点和终点。泥地代价为 3，水为 5。
lab-keys = 实验室
lab-keys-play = 播放或暂停
lab-keys-step = 单步；按住 Shift 走十步
lab-keys-ends = 第一步或最后一步
lab-keys-activity = 搜索、生成、编辑、电脑鼠
lab-keys-menus = 选择迷宫；显示
lab-keys-tool = 下一个编辑工具
lab-keys-edit = 下一面墙；使用工具

## Counts, structures and results

lab-expanded = 已扩展
lab-visits = 已走过
lab-frontier = 边界
lab-moves = 步数
lab-cost = 代价
lab-joined = 已连接
lab-broken = 已拆墙
lab-built = 已砌墙
lab-dug = 已挖开
lab-queue = 队列（附距离）
lab-stack = 栈
lab-heap-f = 堆（按 g + h）
lab-heap-g = 堆（按代价 g）
lab-heap-h = 堆（按估计 h）
lab-heap-start = 起点一侧的堆
lab-heap-goal = 终点一侧的堆
lab-trail = 足迹（最新在前）
lab-list = 列表（最新在前）
lab-wall-list = 墙列表（按墙后的格子）
lab-run = 当前一段
lab-empty = 空
lab-promise = 保证
lab-promise-shortest = 保证最短
lab-promise-moves = 只保证步数最少
lab-promise-none = 不保证最短
lab-result = 结果
lab-result-best = 最短
lab-result-over = 多 { $more }
lab-result-none = 没有路
lab-result-circled = 绕圈
lab-result-refused = 无法运行
lab-result-outdated = 走不通
lab-curve = 边界大小随扩展的变化

## What a step of a search did

lab-take-bfs = 取出 { $at }（距离 { $g }），因为它在队列里等得最久。
lab-take-dfs = 取出 { $at }，因为它是最晚入栈的位置。
lab-take-astar = 取出 { $at }，因为它的 f 最小：已走 { $g } + 估计 { $h } = { $f }。
lab-take-jps = { lab-take-astar }
lab-take-dijkstra = 取出 { $at }，因为它的已走代价 { $g } 最小。
lab-take-greedy = 取出 { $at }，因为它看起来离终点最近：还有 { $h }。
lab-take-bidirectional = 起点一侧取出代价最小的 { $at }，代价为 { $g }。
lab-take-backward = 终点一侧取出代价最小的 { $at }，代价为 { $g }。
lab-neighbours = { $count } 个相邻位置
lab-add-bfs = 把 { $at } 的 { lab-neighbours }放到队尾，距离为 { $next }，所以更近的位置仍然先出队。
lab-add-dfs = 把 { $at } 的 { lab-neighbours }压入栈，所以搜索会先从这里继续深入。
lab-add-astar = 把 { $at } 的 { lab-neighbours }按 g + h 放入堆，因为这是目前到那里最便宜的走法。
lab-add-dijkstra = 把 { $at } 的 { lab-neighbours }按代价放入堆，因为这是目前到那里最便宜的走法。
lab-add-bidirectional = { lab-add-dijkstra }
lab-add-greedy = 把 { $at } 的 { lab-neighbours }只按估计值放入堆，不考虑已走的代价。
lab-add-jps = 从 { $at } 跳过空地，只把可能需要转弯的位置放入堆，共 { $count } 个。
lab-add-none = 没有加入任何位置，因为从 { $at } 既到不了新位置，也没有更便宜的走法。
lab-fill = 填上 { $at }，因为最多只有一个出口的位置不可能在通路上。
lab-fill-next = 寻找下一个死胡同；刚才的填补可能又造出了一个。
lab-fill-done = 死胡同已经填完，接下来对剩下的部分做广度优先搜索。
lab-walk = 第一次来到 { $at }。
lab-walk-again = 再次来到 { $at }。
lab-choose-wall = 转向 { $to }，因为那是从左手边数起的第一个出口。
lab-choose-unmarked = 走向 { $to }，因为那条通道还没有记号。
lab-choose-turn = 立刻掉头，因为新通道通向了来过的位置。
lab-choose-back = 退向 { $to }，因为这里的每条通道都有记号了。
lab-choose-player = 你接着选了 { $to }。
lab-found = 到达终点。沿着每个位置的来路往回走，得到 { $moves } 步的路径，代价为 { $cost }。
lab-found-meeting = 两侧已经相遇，而且不可能有更便宜的相遇点：{ $moves } 步，代价为 { $cost }。
lab-found-walking = 到达终点：{ $moves } 步，代价为 { $cost }。
lab-found-cut = 运行过程太长，没有全部录下。最终结果是 { $moves } 步，代价为 { $cost }。
lab-unreachable = 已经没有可尝试的位置，所以没有通向终点的路。
lab-circled = 绕着孤岛走了一圈又回到原处。别的搜索也许仍能找到路。
lab-recording = 正在运行搜索……
lab-refused = 这个搜索无法运行：{ $reason }
lab-refused-jumps = 跳点搜索需要方块迷宫，且不能有泥地或水。
lab-refused-diagonal = 手扶着墙就不能斜着走。请在“显示”里关闭斜着走。

## The searches as pseudocode

lab-code-bfs =
    把起点放入队列
    取出队列里最早的位置
    如果是终点，回溯出路径
    把新的相邻位置入队，然后重复
lab-code-dfs =
    把起点压入栈
    取出栈顶的位置
    如果是终点，回溯出路径
    把未访问的相邻位置入栈，然后重复
lab-code-astar =
    把起点放入堆，g = 0
    取出 f = g + h 最小的位置
    如果是终点，回溯出路径
    加入 g 变小的相邻位置，然后重复
lab-code-dijkstra =
    把起点放入堆，g = 0
    取出代价 g 最小的位置
    如果是终点，回溯出路径
    加入 g 变小的相邻位置，然后重复
lab-code-greedy =
    把起点放入堆
    取出估计 h 最小的位置
    如果是终点，回溯出路径
    加入它的相邻位置，然后重复
lab-code-bidirectional =
    起点和终点各放入一个堆
    轮流取出 g 最小的位置
    如果不会有更好的相遇点，连接两半
    加入相邻位置，记下相遇点，然后重复
lab-code-jps =
    把起点放入堆，g = 0
    取出 f = g + h 最小的位置
    如果是终点，回溯出路径
    跳到下一批拐角并加入堆，然后重复
lab-code-wall-follower =
    找到一面墙，把左手放上去
    向前走一步
    到达终点或开始重复时停下
    面向从左数第一个出口，然后重复
lab-code-tremaux =
    选一条没有记号的通道
    走过去并做上记号
    如果是终点就停下
    如果来过这里或都有记号，就往回走
lab-code-dead-end-fill =
    只要还有死胡同，就把它填上
    搜索剩余部分：取出最早的位置
    如果是终点，回溯出路径
    把新的相邻位置入队，继续搜索
lab-code-player =
    站在起点
    走一步
    如果是奶酪就停下
    观察迷宫，选一条路，然后重复

## What a step of a generator did; the number is the line of its pseudocode

lab-carve-backtracker-2 = 打通到 { $at } 并把它压入栈，因为它还没到过。
lab-carve-backtracker-3 = 弹出栈顶，因为栈顶的格子周围没有新格子了。
lab-carve-prim-2 = 拆掉随机选中的墙，因为墙后的 { $at } 是新格子，再把它的墙加入列表。
lab-carve-prim-3 = 保留 { $at } 的这面墙，因为拆掉会形成环路。
lab-carve-prim-tiles-2 = 挖开 { $at }，因为它最多只有一个相邻方块是通的。
lab-carve-prim-tiles-3 = 不挖 { $at }，因为挖开会连通两个已通的方块。
lab-carve-prim-frontier-2 = 把随机选中的边界格 { $at } 接入迷宫，再把它的新邻居加入边界。
lab-carve-growing-tree-2 = 打通到 { $at } 并加入列表，因为它是新格子。
lab-carve-growing-tree-3 = 把 { $at } 移出列表，因为它周围没有新格子了。
lab-carve-kruskal-2 = 拆掉 { $at } 的一面墙，因为墙两边还不连通。
lab-carve-kruskal-3 = 保留 { $at } 的这面墙，因为墙两边已经连通。
lab-carve-wilson-1 = 随机走到 { $at }，寻找已有的迷宫。
lab-carve-wilson-2 = 擦去一个环，因为游走在 { $at } 碰到了自己。
lab-carve-wilson-3 = 沿着足迹挖通 { $at }，因为游走已经碰到迷宫。
lab-carve-aldous-broder-2 = 拆掉通向 { $at } 的墙，因为这是第一次来。
lab-carve-aldous-broder-3 = 走到 { $at }，不拆墙，因为已经来过。
lab-carve-hunt-and-kill-1 = 打通到随机选中的新邻居 { $at }。
lab-carve-hunt-and-kill-2 = 走不动了，于是接入紧挨迷宫的第一个新格子 { $at }。
lab-carve-eller-1 = 在 { $at } 连接两个相邻格子，因为它们属于不同的集合。
lab-carve-eller-2 = 在 { $at } 向下打通，让它的集合延续到下一行。
lab-carve-sidewinder-1 = 把这一段向东延伸到 { $at }。
lab-carve-sidewinder-2 = 结束这一段；除第一行外，从其中一格向北打通，接入迷宫。
lab-carve-binary-tree-1 = 把 { $at } 向北打通。
lab-carve-binary-tree-2 = 把 { $at } 向西打通。
lab-carve-division-1 = 沿着 { $at } 砌墙。留下的一个缺口让两半保持连通。
lab-carve-join = 在 { $at } 连接被轮廓隔开的部分。
lab-carve-weave = 在 { $at } 编织：从通道下面穿过，再砌墙消除因此产生的环路。
lab-carve-braid = 打通 { $at } 处的死胡同，形成一个环路。
lab-carve-room = 在 { $at } 清出中央大厅，并连接因此被隔开的部分。
lab-carve-descent = 挪动 { $at } 处的一堵墙，让路线必须再下一次楼。
lab-carve-rules = 打开 { $at } 处的一面墙，让谜题的规则真正起作用。
lab-carve-puzzle = 墙已完成。谜题放上了各种物件，搜索已证明它可以获胜。
lab-carve-thinned = 运行过程太长，从这里开始只显示墙的变化。
lab-carve-done = 迷宫完成，放上起点和终点。

## The generators as pseudocode

lab-code-backtracker =
    随机压入一个格子
    查看栈顶的格子
    有新邻居就打通并入栈
    没有就出栈；重复直到栈空
lab-code-prim =
    随机选一格，把它的墙加入列表
    从列表随机取一面墙
    墙后是新格子就拆掉，并加入新的墙
    否则保留；重复直到列表为空
lab-code-prim-tiles =
    把第一个方块加入列表
    从列表随机取一个方块
    最多一个邻居是通的就挖开，并加入邻居
    否则保留；重复直到列表为空
lab-code-prim-frontier =
    从随机一格开始
    从边界随机取一格
    把它接入迷宫，并加入它的新邻居
    重复直到边界为空
lab-code-growing-tree =
    把随机一格加入列表
    选最新的一格或随机一格
    有新邻居就打通并加入列表
    没有就移出；重复直到列表为空
lab-code-kruskal =
    每个格子自成一个区域
    按随机顺序取出每面墙
    墙两边区域不同就拆掉并合并
    否则保留
lab-code-wilson =
    先把一格放入迷宫
    从迷宫外的一格开始随机游走
    碰到自己就擦去环路
    碰到迷宫就挖通足迹，然后重复
lab-code-aldous-broder =
    从随机一格开始
    随机选一个邻居
    是新格子就打通过去
    否则直接走过去；重复直到走遍
lab-code-hunt-and-kill =
    从随机一格开始
    只要有新邻居就打通过去
    接入紧挨迷宫的第一个新格子
    从那里继续，直到没有新格子
lab-code-eller =
    本行每个新格子自成一个集合
    随机连接不同集合的相邻格子
    每个集合至少向下打通一次，然后重复
    在最后一行连接所有集合
lab-code-sidewinder =
    逐格加入当前一段，并抛硬币
    正面：向东打通
    反面：从这一段选一格向北打通，结束这一段
lab-code-binary-tree =
    每个格子抛一次硬币
    正面或在最左列：向北打通
    反面或在第一行：向西打通
lab-code-division =
    从一个空房间开始
    用带一个缺口的墙分割房间
    继续分割两半，直到都成为走廊

## Puzzles: their tools, and searches over their states

lab-tool-cheeses = 奶酪
lab-tool-cheeses-about = 点击放一块奶酪，再点一次拿走。
lab-tool-locks = 栅门和钥匙
lab-tool-locks-about = 先点栅门的位置，再点钥匙；点其一可一并移除。
lab-tool-locks-next = 现在点击钥匙的位置。
lab-tool-one-way = 单向门
lab-tool-one-way-about = 在格子里靠近某一边点击，门就朝那边开。
lab-tool-portals = 传送门
lab-tool-portals-about = 依次点击传送门的两端；点其一可一并移除。
lab-tool-portals-next = 现在点击传送门的另一端。
lab-tool-ice = 冰面
lab-tool-ice-about = 拖动铺上冰面，用“擦除”去掉。
lab-tool-cat = 猫
lab-tool-cat-about = 点击放下猫，点猫把它送走。
lab-states = 状态
lab-cells = 格子
lab-curve-states = 边界随已扩展状态数的变化
lab-layers-note = 格子上的 ×3：它作为三个不同的状态被扩展过。
lab-extra-cat = 猫在 ({ $value })
lab-extra-cheeses = 剩余奶酪：{ $value }
lab-extra-locks = 持有钥匙：{ $value }
lab-states-about = 一个格子可以是许多状态：猫在哪里、捡到了什么，都有区别。搜索取出的是状态。
lab-again-cat = 再次取出 { $at }：猫在 { $cat }，所以这是新状态。这个格子已有 { $count } 个状态。
lab-again-cheeses = 再次取出 { $at }：吃掉的奶酪不同，所以这是新状态。这个格子已有 { $count } 个状态。
lab-again-keys = 再次取出 { $at }：持有的钥匙不同，所以这是新状态。这个格子已有 { $count } 个状态。
lab-add-states = 从 { $at } 尝试规则允许的每种走法，加入 { $count } 个状态。
lab-add-no-state = 什么也不加入，因为从 { $at } 无法安全地到达新的或更便宜的状态。
lab-found-states = 这个状态获胜。沿着每个状态的来路往回走，得到 { $moves } 步，代价为 { $cost }。
lab-choose-wait = 你选择了原地等待。
lab-refused-rules = 有些搜索只认格子，还要求每一步都能退回，所以无法遵守谜题的规则。
lab-code-bfs-states =
    把初始状态放入队列
    取出队列里最早的状态
    如果它获胜，回溯出走法
    把每种走法的新状态入队，然后重复
lab-code-dfs-states =
    把初始状态压入栈
    取出栈顶的状态
    如果它获胜，回溯出走法
    把每种走法的新状态入栈，然后重复
lab-code-astar-states =
    把初始状态放入堆，g = 0
    取出 f = g + h 最小的状态
    如果它获胜，回溯出走法
    加入 g 变小的后继状态，然后重复
lab-code-dijkstra-states =
    把初始状态放入堆，g = 0
    取出代价 g 最小的状态
    如果它获胜，回溯出走法
    加入 g 变小的后继状态，然后重复
lab-code-greedy-states =
    把初始状态放入堆
    取出估计 h 最小的状态
    如果它获胜，回溯出走法
    加入每种走法的状态，然后重复
