## Things to make, on the Print screen

making-use = 做成
making-picture = 图片
making-solid = 3D 打印模型
making-plan = 激光或雕刻图纸
making-map = Tiled 地图
making-map-about = 可用在你自己的游戏里。ZIP 里有地图和图块图片，请解压到同一个文件夹。
making-cut = 切割路线
making-cut-walls = 墙的轮廓
making-cut-walls-about = 红线切断，蓝线刻痕。把墙粘在底板的蓝线上。
making-cut-centre-lines = 通道中线
making-cut-centre-lines-about = 用和通道一样宽的刀沿黑线开槽。红线切断，蓝线刻痕。
making-by-marble = 按弹珠
making-by-side = 按底板
making-marble = 毫米（弹珠直径）
making-side = 毫米（较长的一边）
making-thick = 毫米厚
making-height-usual = 自动高度
making-height-own = 自定高度
making-high = 毫米高
making-base = 底板
making-base-thick = 毫米（底板厚度）
making-kerf = 切缝
making-kerf-is = 切缝（激光烧掉的宽度）：{ $kerf } 毫米
making-open-doors = 外墙留出入口
making-preview = 成品预览
making-working = 正在生成…

## What the maker should know

making-board-is = { $width } × { $depth } 毫米，通道宽 { $passage } 毫米，适合 { $marble } 毫米的弹珠。
making-map-is = { $columns } × { $rows } 个图块。
making-stack = 把 { $floors } 层叠起来，第一层在最下面，再盖上透明的盖子。楼梯是一个洞，翻过来就能上楼。
making-pieces = 墙分成 { $pieces } 块。
making-no-rules = 实物只有墙，谜题的规则没有做进去。
making-no-terrain = 泥地和水没有做进去。
making-no-path = 答案没有画出。

## What cannot be made

making-out-of-range = 有一项尺寸必须在 { $least } 到 { $most } 毫米之间。
making-bridges = 平板上的通道不能互相跨越。请选一个没有桥的迷宫。
making-needs-portals = 实物没有传送门，而这个迷宫不用传送门就走不通。
making-traced = 这个迷宫的图片对不上任何网格，没有格子可用来制作。
making-too-many-cells = 实物最多 { $most } 格，这个迷宫有 { $cells } 格。
making-too-long = 底板会长达 { $length } 毫米，最多只能 { $most } 毫米。请选小一些的弹珠或迷宫。
making-too-small = 通道太窄，放不下弹珠。底板至少要 { $least } 毫米。
making-kerf-too-wide = 切缝必须小于通道宽度（{ $passage } 毫米）的一半。
making-too-low = 各层要叠起来，所以墙必须高过 { $marble } 毫米的弹珠。
making-no-such-tiles = Tiled 只有方形和六边形图块。请选这两种形状的迷宫。
making-bridges-on-hexagons = Tiled 地图只能在方格上架桥。
making-too-many-tiles = Tiled 地图最多 { $most } 个图块，这一张会有 { $tiles } 个。
