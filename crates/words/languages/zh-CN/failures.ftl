### What the libraries' errors say. The English is in the errors themselves.

failure-about = { $subject }：{ $reason }

## Making a maze

failure-no-place = 迷宫里至少要有一个能站的位置。
failure-too-large = 迷宫太大了，尺寸最多为 { $fits }。
failure-memory = 内存不够，请换一座小一些的迷宫。
failure-no-room = 内存不够，尺寸改为 { $fits } 就可以。
failure-wrong-shape = 这种算法做不出这种形状的迷宫，请换一种算法。
failure-long-walk = 这种算法靠随机游走，在这么长的迷宫里要走好几分钟。请把长和宽都控制在 { $fits } 以内，或换一种算法。
failure-unrated = 这个尺寸无法评定难度。可评定的范围是 5x5 到 500x500，且长不超过宽的 8 倍。
failure-no-fit = 用这些选项找不到难度为 { $level } 的迷宫，请换一种难度、尺寸或算法。
failure-cancelled = 已取消。
failure-bad-end = 起点或终点在墙里、在迷宫之外，或不合谜题的规则。
failure-no-level = 关卡只有第 1 到第 { $levels } 关。
failure-not-generated = 只有带编号的迷宫才能观看生成过程。
failure-unknown-name = 没有这个名称，可选的有 { $choices }。
failure-one-floor = 这种算法只能做一层，请换一种算法。
failure-floors-too-large = 迷宫太大了。{ $floors } 层时，尺寸最多为 { $fits }。
failure-room-too-large =
    { $fits ->
        [0] 房间四周必须留出通道，请选大一些的迷宫。
       *[other] 房间四周必须留出通道，这个尺寸下房间最宽为 { $fits } 格。
    }
failure-start-off-maze = 起点在墙里或在迷宫之外，最近的可用位置是 { $nearest }。
failure-goal-off-maze = 终点在墙里或在迷宫之外，最近的可用位置是 { $nearest }。
failure-puzzle-too-large = 谜题太大了。用这些规则时，尺寸最多为 { $fits }。
failure-puzzle-too-small = 这些规则需要更大的地方。请把尺寸改为 { $fits } 或更大，或少放一些东西。
failure-no-puzzle =
    找不到既能通关、又让{ $rule ->
        [cheeses] 奶酪
        [locks] 锁
        [one-way] 单向门
        [portals] 传送门
        [ice] 冰面
       *[cat] 猫
    }起作用的谜题。请换一个种子、少放一些东西，或把尺寸改为 { $size }。
failure-maze-too-few-cells = 迷宫至少要有两格，最小是 2x1 或 2 圈。
failure-maze-too-few-tiles = 方块迷宫的尺寸包含外墙，最小是 3x3。
failure-maze-share-range = 各项比例须在 0% 到 100% 之间。
failure-maze-difficulty-range = 难度是 1 到 5 的整数。
failure-maze-floor-count = 层数须在 1 到 32 之间。
failure-maze-unbridgeable-shape = 这种格子没有可以架桥的直通道，请换一种形状。
failure-maze-woven-tiles = 方块迷宫不能架桥，请换一种算法。
failure-maze-masked-tiles = 方块迷宫不能使用轮廓，请换一种算法。
failure-maze-room-in-tiles = 方块迷宫不能有房间，请换一种算法。
failure-maze-blank-mask = 这张图是空白的，没有可用的轮廓。
failure-maze-mask-leaves-too-little = 轮廓里剩下的格子不到两个，请选大一些的尺寸。
failure-maze-mask-cuts-room = 轮廓去掉了正中间，那里放不下房间。
failure-maze-same-ends = 起点和终点不能是同一个位置。
failure-maze-no-goal = 迷宫需要一个终点。
failure-maze-start-off-maze = 起点在墙里，或在迷宫之外。
failure-maze-goal-off-maze = 终点在墙里，或在迷宫之外。
failure-maze-wrong-id = 这个编号属于另一座迷宫。
failure-maze-tiles-need-squares = 只有单层的方格才能放方块。
failure-maze-wall-count = 墙的数量与尺寸不符。
failure-maze-passage-off-grid = 有一条通道通到了网格之外。
failure-maze-tiles-have-no-walls = 方块迷宫的方块之间没有墙。
failure-maze-outer-wall = 外墙后面没有格子。
failure-maze-second-stair = 一格只能有一段楼梯，向上或向下。
failure-maze-cells-have-no-tiles = 这座迷宫的墙是细线，没有方块。
failure-maze-tile-off-maze = 这个方块在迷宫之外。
failure-maze-wall-on-end = 墙不能盖住起点或终点。
failure-maze-terrain-off-maze = 泥地和水不能在墙里或迷宫之外。
failure-maze-inner-door = 出入口必须开在外墙上。
failure-maze-second-crossing = 一格只能有一座桥。
failure-maze-no-crossroads = 桥只能架在两条直通道交叉的格子上。
failure-maze-mask-cuts-passage = 轮廓不能去掉通道。
failure-maze-mask-cuts-terrain = 轮廓不能去掉泥地或水。
failure-maze-too-many-things = 一个迷宫最多有 8 块奶酪、6 把锁和 64 对传送门。
failure-maze-thing-off-maze = 有奶酪、钥匙、门、传送门、冰面或猫位于墙里、桥下或迷宫之外。
failure-maze-things-share-a-place = 每块奶酪、每把钥匙、每扇门和每个传送门都要独占一格，而且不能在冰面上。
failure-maze-thing-on-end = 起点不能放奶酪、钥匙、门或猫，终点不能放钥匙、门、传送门或冰面。
failure-maze-portal-on-stair = 传送门不能和楼梯在同一格。
failure-maze-one-way-needs-passage = 单向门要放在敞开的通道上（楼梯和桥洞除外），并且只有一个方向。
failure-maze-ice-needs-lines = 冰面需要能直线滑行；请选择方格、六边形或八边形。
failure-maze-cat-needs-squares = 猫只能在没有桥的单层方格里。
failure-maze-cat-with-ice = 猫不走冰面；两者请选其一。
failure-maze-wall-on-thing = 墙不能盖住奶酪、钥匙、门、传送门或猫。
failure-maze-too-many-states = 这道谜题的局面太多，无法搜索。请用小一些的迷宫，或少放几块奶酪。
failure-maze-rule-range = 一道谜题最多有 8 块奶酪、6 把锁、40 扇单向门、6 对传送门，冰面最多 100%。
failure-maze-too-much-for-cat = 有猫时，最多只能有 3 块奶酪和 2 把锁。
failure-maze-open-floor = 冰面和猫需要平整的地面，请去掉桥、泥地和水。
failure-maze-spread-rules = 前几关的固定布局只能放奶酪和锁。
failure-maze-no-room-to-spread = 死胡同太少，固定布局放不下这些奶酪和钥匙。请选大一些的尺寸，或减少环路。
failure-maze-mask-cuts-end = 轮廓不能去掉起点或终点。

## Searches

failure-bad-weight = 权重须在 0 到 100 之间。
failure-diagonals-need-tiles = 只有方块地图才能斜着走，而这座迷宫的墙是格子之间的细线。
failure-diagonals-leave-the-wall = 沿墙走时手不离墙，所以不能斜着走。
failure-too-many-states = 这道谜题的局面太多，无法搜索；请缩小迷宫，或减少奶酪和锁
failure-ignores-rules = 这种搜索无法遵守谜题的规则；请改用 A*、广度优先、Dijkstra、贪心或深度优先
failure-diagonals-ignore-rules = 谜题的规则里没有斜着走
failure-cheeses-are-the-goals = 这道谜题要吃完所有奶酪才算赢，不能另设终点
failure-jumps-need-tiles = 跳点搜索只适用于方块地图，而这座迷宫的墙是格子之间的细线。请改用 A*。
failure-jumps-need-even-cost = 跳点搜索要求每格的代价相同，而这张地图有泥地或水。请改用 A*。
failure-jumps-need-diagonals = 跳点搜索需要允许斜着走。

## IDs

failure-symbol-in-id = 编号里不会有 { $symbol }。编号只含数字 2 到 9，以及 E、I、L、O、U 以外的字母。
failure-length-of-id = 编号的长度不对，请看看是否完整。
failure-bad-id = 编号里有输错的字符，请逐个核对。
failure-newer-id = 这个编号来自更新的版本，或者输错了。请核对编号，或升级 Hedgerow。

## Files

failure-at-line = 第 { $line } 行：{ $reason }
failure-empty = 文件是空的。
failure-cut-off = 文件不完整，后面被截断了。
failure-damaged = 文件已损坏。
failure-newer-version = 文件来自更新的版本，请升级 Hedgerow。
failure-uneven-rows = 各行的长度不一样。
failure-bad-value = 其中有这种文件不允许的数字、字母或字段。
failure-bad-header = 地图的文件头不完整，或与后面的内容不符。
failure-not-a-grid = 图中的节点和边构不成网格上的双向通道。
failure-no-rows = 文本里找不到由墙和通道组成的行。
failure-no-walls = 图片里找不到墙和墙之间的通道。
failure-one-colour = 图片只有一种颜色。
failure-unreadable-picture = 无法解码这种图片，请另存为 PNG 或 JPEG。
failure-heic = 无法打开 HEIC 照片。请导出为 JPEG，或把相机的格式设为“兼容性最佳”。
failure-avif = 无法打开 AVIF 图片。请另存为 PNG 或 JPEG，或者截图。
failure-other-picture = 无法打开这种图片或视频。请另存为 PNG 或 JPEG，或者截图。
failure-locked-pdf = 这份 PDF 有密码。请把它打印成新的 PDF，或者截图。
failure-ros-map = 这个文件只是 ROS 地图的说明。请打开其中 image 一行所写的图片。
failure-open-outline = 图中的线条没有闭合，围不出形状。请把缺口连上，或把形状涂满。
failure-unknown-kind = 无法识别这种文件。可以打开文本、数组、图片和 hedge 文件。
failure-scenario = 这是 Moving AI 的场景文件，里面没有地图。请打开对应的 .map 文件。
failure-map-type = 不支持带高度的 Moving AI 地图，只能打开 octile 类型。
failure-unscalable = 场景要求的尺寸与地图不同，而只有普通的方块地图才能缩放。
failure-unclear-walls = 有不止一种符号可能是墙。请让所有的墙用同一种符号。
failure-walls-out-of-line = 有些墙没有和其余的对齐，请检查每行的空格。
failure-several-mazes = 文本里有不止一座迷宫，请一次只打开一座。
failure-unclear-ends = 无法确定起点和终点，请各标出一个。
failure-wrong-kind = 文本不是所指定的那种迷宫。
failure-wrong-encoding = 没有这种编码，或文件用的不是这种编码。
failure-wrong-tile-width = 图形无法按所指定的宽度分成格子。
failure-no-such-part = 文件里没有这个编号的迷宫、工作表、图层或页面。
failure-blank-lines = 所指定的那几行里没有内容。
failure-other-maze = 这座迷宫不是从这张图片里读出来的。
failure-path-off-floor = 路线走出了通道。

## Limits of files

failure-file-too-large = 文件太大了，最多 1 GiB。
failure-too-many-lines = 文本太长了，最多 4194304 行、1 GiB。
failure-margin-too-large = 迷宫四周的空白太大了，最多为迷宫的 64 倍。
failure-too-many-pixels = 图片太大了，最多 5 亿像素。
failure-drawing-too-large = 图形太复杂了，最多为解压后 256 MiB、400 万条线、100 万个元素、100 层嵌套（PDF 为 16 层）、1.5 亿像素的图片或 2000 层颜色。
failure-picture-too-long = 图片太长了，每边最多 100 万像素。
failure-micromouse-too-large = 电脑鼠迷宫太大了，每边最多 256 格。
failure-no-grid = 这份 JSON 里没有方格阵列，没有带墙的格子，也没有节点和边。
failure-archive = 这是 ZIP 压缩包，不是 .xlsx 或 .ods 工作簿。请先解压，或把迷宫另存为图片、文本或 .xlsx。
failure-old-workbook = 这是旧版或带密码的 Office 文档。请另存为不带密码的 .xlsx、.ods 或 CSV。
failure-tiled-layout = 只能读取正交或等距的 Tiled 地图，图层格式须为 CSV、zlib 或 gzip。
failure-stair-shaft = 最短路线要在同一处连上两层楼，而每个位置只能有一座楼梯。请一次只打开一层。
failure-too-many-cells = 工作簿太大了，最多 4,194,304 个非空单元格、1,024 张工作表，范围不超过 16,777,216 格，解压后不超过 256 MiB。
failure-too-many-tiles = 地图太大了，最多 16,777,216 个图块、1,024 个图层。
failure-too-many-values = JSON 太大了，最多 8,388,608 个值。
failure-too-many-problems = 场景文件太长了，最多 200 万行。
failure-scaled-too-large = 场景要求的地图太大了，最多 16777216 格。

## Writing files

failure-needs-id = 这座迷宫没有编号，因为它被修改过、用了文件里的轮廓，或来自不带编号的文件。请改存为 hedge 文件。
failure-needs-equal-sides = 这种格式只能保存每边 3 到 256 格的正方形迷宫。
failure-needs-squares = 这种格式只能保存方格迷宫，请改存为 hedge 文件。
failure-has-floors = 这种格式只能保存一层，请改存为 hedge 文件。
failure-has-rules = 这种格式无法保存谜题的规则，请改存为 hedge 或 graph 文件。
failure-has-bridges = 这种格式无法保存桥，请改存为 hedge 文件。
failure-has-tiles = 这种格式无法保存由方块砌成的墙，请改存为 hedge 文件。
failure-too-large-to-write = 迷宫太大，这种格式存不下，请改存为 hedge 文件。
failure-would-misread = 用这种格式保存后会被读成另一座迷宫，请改存为 hedge 文件。

## The system

failure-too-large-here = 文件太大了。
failure-not-found = 找不到这个文件或文件夹。
failure-denied = 没有读写权限。
failure-disk-full = 磁盘已满。
failure-folder = 这是文件夹，不是文件。
failure-busy = 等待超时，可能有另一个 Hedgerow 正在使用。

## Printing

failure-font = 这种字体无法使用。
failure-pixels = { $size } 像素的 PNG 太大了。请缩小尺寸，或改存为 SVG。
failure-few-pixels = 这个尺寸下通道会挤在一起，至少需要 { $size } 像素。
failure-pdf-cells = PDF 最多容纳 { $limit } 格的这种迷宫，请改存为 PNG 或 SVG。
failure-narrow = 通道太窄，铅笔走不过去。尺寸最大为 { $fits }；也可以每页少放几座，或用大一些的纸。
failure-few-mazes = 这种迷宫只找到 { $found } 座互不相同的。请减少数量，或加大尺寸。
failure-unknown-theme = 没有这种主题。
failure-draw-length-syntax = 长度是大于 0 的数加上 px、mm、cm 或 in，例如 120mm。
failure-draw-paper-range = 纸张的每条边须在 70 到 5000 毫米之间。
failure-draw-paper-syntax = 纸张可以是 a4、letter、a5、a3、6x9in、8.5x11in，或 170x240mm 这样的尺寸。
failure-draw-no-maze-fits = 页面放不下迷宫。请用大一些的纸、细一些的墙，或每页少放几座。
failure-draw-mazes-per-page = 每页可以放 1、2、4 或 6 座迷宫。
failure-draw-gutter-range = 装订边距不能超过纸宽的四分之一。
failure-draw-maze-count = 一本书可以有 1 到 2000 座迷宫，更多的请分成几本。
failure-draw-difficulty-order = 难度范围要从易到难。
failure-draw-book-cells = 一本书总共最多 500 万格，请减少数量或缩小迷宫。
failure-draw-long-text = 标题最多 200 个字。
failure-draw-control-character = 标题只能有一行，不能含制表符等控制字符。
failure-draw-no-pixel = 图片至少要有一个像素。
failure-draw-page-range = PDF 页面的每条边须在 2 到 5000 毫米之间。
failure-draw-wall-width-range = 墙的厚度须在一格的 0.01 到 0.9 之间。
failure-draw-gif-size = GIF 最多 1600 万像素，每边不超过 65535 像素。
failure-draw-no-frame = GIF 至少要有一帧。
failure-draw-icon-size = 图标最宽 4096 像素。
failure-draw-dpi-range = 分辨率须在 10 到 9600 dpi 之间。
failure-draw-length-range = 长度须在 1 到 100 万像素之间。
failure-draw-one-pixel-rules = 每墙一个像素的图片画不出谜题的规则；每格至少需要 8 个像素。
failure-draw-unknown-world = 没有这个世界；请从 plain、garden、pond、kitchen、cellar、hive、tower 中选择。
failure-draw-one-pixel-unsuited = 每墙一个像素的图片只能画方格迷宫和方块迷宫，且不能有桥、楼层或文字。

## Pictures, exercises, contests and books

failure-maze-long-text = 文字最多 45 个字母或 15 个汉字，且不能含控制字符。
failure-maze-word-letters = 写进编号的词只能用字母 A 到 Z、数字和连字符。
failure-maze-word-and-outline = 迷宫只能做成一个词或一种轮廓，请去掉其中一个。
failure-maze-two-exercises = 拼字、算式和隐藏图画只能选一种。
failure-maze-exercise-needs-one-way = 拼字和算式要求迷宫只有一条通路；请去掉环路、桥、地形、房间、规则和方块迷宫。
failure-maze-exercise-too-large = 带拼字、算式或隐藏图画的迷宫最多 250,000 格。
failure-maze-path-too-short = 通路太短，放不下这些字；请加大尺寸或缩短文字。
failure-maze-no-fork = 通路上没有可以出题的路口；请加大尺寸。
failure-maze-sums-need-one-floor = 算式迷宫只能有一层，因为楼梯上写不下答案。
failure-maze-sums-syntax = 算式写作 add、subtract、multiply、divide 或 mixed，每种运算可带一个范围，如 add:20、multiply:7-8。
failure-maze-sums-range = 算式的范围要由小到大，加减法在 2 到 1000 之间，乘除法在 1 到 20 之间。
failure-maze-nothing-to-reveal = 没有可以隐藏的图画；请选一种轮廓、一个词或一张图片。
failure-maze-reveal-needs-squares = 隐藏图画的迷宫自己安排墙和出入口，需要一层至少 12x12 的方格；请去掉其他迷宫选项。
failure-maze-contest-rules = 电脑鼠比赛迷宫是一层方格，边长为 8 到 32 的偶数，起终点和环路由规则决定；只能选择算法、尺寸和种子。
failure-draw-long-blurb = 封底文字最多 700 个字符。
failure-draw-address-syntax = 网页地址要以 https:// 或 http:// 开头，不含空格和 #，最多 120 个字符。
failure-draw-trim-size = 按需印刷的纸张宽 4 到 8.5 英寸、高 6 到 11.69 英寸，如 Letter、6×9 英寸或 A4。
failure-draw-cover-of-worksheets = 练习纸没有封面。
failure-page-count = 这种纸的按需印刷要求 { $fewest } 到 { $most } 页，而本书有 { $pages } 页；请改变迷宫数量、每页迷宫数或空白背页。
failure-narrow-gutter = 这么厚的书要按需印刷，装订边至少需要 { $needed } 毫米。
failure-book-file = 这个书籍文件已损坏，或有无法识别的内容：{ $detail }
failure-book-file-newer = 这个书籍文件来自更新版本的 Hedgerow，请先更新。
failure-not-a-book-file = 这不是 Hedgerow 的书籍文件。
