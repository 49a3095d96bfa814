## How a program ended

lab-ended-code = 程序出错，退出码为 { $code }
lab-ended-code-saying = { lab-ended-code }：{ $words }
lab-ended-signal = 程序崩溃，信号为 { $signal }
lab-ended-signal-saying = { lab-ended-signal }：{ $words }
lab-ended-not-started = 程序无法启动：{ $why }
lab-ended-time = 程序在 { $seconds } 秒后超时
lab-ended-silent = 程序在 { $seconds } 秒内没有任何输出：它卡住了，或者没有刷新输出
lab-ended-unflushed = 程序没有刷新输出的命令，空等了 { $seconds } 秒
lab-ended-deaf = 程序没有读取回答，{ $seconds } 秒后仍被堵住
lab-ended-memory = 程序占用的内存超过了 { $most } MiB
lab-ended-flooded = 程序输出过多，已被停止
lab-ended-commands = 程序在 { $most } 条命令后被停止
lab-ended-stopped = 程序在结束前被停止
lab-left-children = 程序留下了仍在运行的子进程，已将它们结束
lab-strays = 程序输出了 { $count } 行不属于协议的内容，第一行是“{ $first }”
lab-status-running = 运行中
lab-status-exited = 已结束
lab-status-failed = 出错
lab-status-time = 超时
lab-status-commands = 达到命令上限

## A path that cannot be read

lab-path-empty = 路径是空的
lab-path-unknown = 路径中的“{ $word }”既不是整数，也不是走法（NESW 或 UDLR）
lab-path-uneven = 路径中的数字无法组成“列,行”或“列,行,层”
lab-path-mixed = 路径混用了 NESW 和左右
lab-path-rings = 圆形迷宫的路径必须写成坐标：格,环
lab-path-too-long = 路径超过了 1600 万步
lab-path-bad-json = 路径不是完整的 JSON：{ $why }
lab-path-no-key = JSON 中没有“path”键

## What is wrong with a path

lab-fault-at = 第 { $step } 步：{ $why }
lab-fault-start = 路径从 { $to } 开始，但起点是 { $at }
lab-fault-backward = 路径写反了，是从终点走向起点
lab-fault-swapped = 路径写成了“行,列”，应写成“列,行”
lab-fault-outside = { $to } 在迷宫之外
lab-fault-rim = 从 { $at } 这样走会走出迷宫
lab-fault-wall = 从 { $at } 到 { $to } 有墙挡着
lab-fault-leap = 从 { $at } 一步走不到 { $to }
lab-fault-diagonal = 从 { $at } 到 { $to } 是斜着走，这里不允许
lab-fault-corner = 从 { $at } 到 { $to } 擦过了墙角
lab-fault-stays = 老鼠停在 { $at }，但这里没有猫可等
lab-fault-slides = 从 { $at } 走向 { $to } 会在冰上一直滑到 { $end }
lab-fault-locked = { $to } 的门锁着，钥匙还没有拿到
lab-fault-one-way = { $at } 和 { $to } 之间的单向门只能从另一边通过
lab-fault-no-portal = { $at } 没有传送门
lab-fault-no-stair = { $at } 没有通往那个方向的楼梯
lab-fault-no-side = { $at } 没有正对那个方向的边
lab-fault-caught = 猫在 { $at } 抓住了老鼠
lab-fault-over = 在 { $at } 已经获胜，路径却还在继续
lab-fault-short = 路径停在 { $at }，那里不是终点
lab-fault-cheeses = 路径停在 { $at }，还有 { $count } 块奶酪没吃
lab-fault-none = 程序说没有路，但其实有
lab-fault-silent = 程序没有输出以“path”开头的行
lab-fault-longer = 路径的代价是 { $cost }，而最短的是 { $lowest }

## A micromouse

lab-flood-fill = 洪水填充
lab-flood-fill-about = 把没见过的墙当作通路，朝距离变小的方向走，最后沿已探明的最快路线冲刺。
lab-distance = 半步
lab-turns = 转弯
lab-best-run = 最佳一趟
lab-score = 得分
lab-mouse-begins = 从左下角出发，面朝北。浅色的墙是它还没有标出的墙。
lab-mouse-acts = { $command }，现在位于 { $at }。
lab-mouse-crashes = { $command } 在 { $at } 撞上了墙。
lab-mouse-best = { $command } 到达终点：目前最好的一趟，{ $points } 分。
lab-mouse-resets = { $command } 让它回到起点，下一趟加罚 15 分。
lab-mouse-reset-pressed = 已按下复位，老鼠还没有用 ackReset 回应。它位于 { $at }。
lab-mouse-log-full = 它画的或写的内容超出了保留上限，之后只保留了移动

## In the lab

lab-activity-mouse = 电脑鼠
lab-add-mouse = 添加老鼠
lab-choose-mouse = 选择老鼠
lab-reset = 复位
lab-reset-about = 在这一步按下老鼠的复位按钮。
lab-mouse-text = 格子里显示老鼠写的文字
lab-own-goals = 跑向迷宫自己的终点，而不是中心
lab-maze-contest = 比赛迷宫
lab-maze-contest-about = 16×16，符合电脑鼠比赛规则。
lab-mouse-unsuited = 电脑鼠不能在这里运行
lab-mouse-unsuited-why = { $reason }。
lab-standard-error = 标准错误输出
lab-program = 你自己的程序
lab-program-command = 命令，或程序文件
lab-program-run = 运行
lab-program-pick = 选择文件…
lab-program-rights = 它以你的权限运行：这里不是沙箱。
lab-program-solver = 它从标准输入读取迷宫，并打印路径。{ lab-program-rights }
lab-program-mouse = 任何为 mms 模拟器编写的程序。{ lab-program-rights }
lab-program-elsewhere = 网页不能启动你自己的程序。请在桌面版 Hedgerow 中运行并保存这次运行，再用“迷宫”里的“打开文件”在这里查看。
lab-promise-program = 程序
lab-program-running = 程序正在运行。
lab-program-about = 程序报告的已扩展位置，按它自己的顺序。
lab-program-expands = 扩展 { $at }。
lab-program-found = 它的路径合法：{ $moves } 步，代价 { $cost }。
lab-program-no-path = 它说没有路径，这是对的。
lab-program-wrong = 它没有给出正确的答案。
lab-result-wrong = 错误
lab-result-awaited = 尚无答案
lab-name = 名称
lab-all-turns = 总转弯
lab-crashes = 碰撞
lab-remarks = 备注
lab-legend = { $name }
lab-legend-untold = { $name }（未报告前沿）
lab-sentence = { $text }。
lab-code-program =
    从标准输入读取整个迷宫
    可以打印 expand 和每个扩展的位置
    打印 path 和通往终点的各个位置
    Hedgerow 检查每一步

## Failures

failure-not-for-mice = 电脑鼠需要单层的方格迷宫：格子之间是墙，没有桥，也没有谜题规则
failure-large-for-mice = 电脑鼠迷宫每边最多 { $most } 格
failure-mouse-on-goal = 终点在左下角，而那里是电脑鼠的起点
failure-bad-run = 保存的运行记录已损坏或不完整
failure-newer-run = 这份运行记录是由更新版本的 Hedgerow 保存的
failure-run-too-large = 运行记录最大为 256 MiB
failure-too-many-shapes = SVG 或 PDF 各栏合计最多 1024×1024 格；请放大，或存为 PNG
failure-no-chart = 只有搜索比赛才有图表
failure-empty-command = 命令是空的
failure-open-quote = 命令里有一个引号没有闭合
failure-needs-shell = 命令不经过 shell，所以 { $word } 不起作用；请把它写进脚本
failure-no-program = 文件夹里没有程序
failure-several-programs = 文件夹里有多个程序，且没有名为 main 的；一栏只能放一个
