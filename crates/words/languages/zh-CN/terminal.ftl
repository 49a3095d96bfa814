## The line of keys

terminal-walk = 走
terminal-stairs = 楼梯
terminal-portal = 传送
terminal-stairs-or-portal = 楼梯、传送
terminal-wait = 等待
terminal-rules = 规则
terminal-space = 空格
terminal-look-floors = 看楼层
terminal-hint = 提示
terminal-undo = 撤销
terminal-new = 新迷宫
terminal-daily = 每日
terminal-options = 选项
terminal-scores = 成绩
terminal-pause = 暂停
terminal-keys = 按键
terminal-quit = 退出
terminal-next = 下一座
terminal-again = 再玩一次
terminal-look = 查看迷宫
terminal-close = 关闭
terminal-change = 调整
terminal-continue = 继续
terminal-help-continue = 继续没玩完的迷宫
terminal-none-unfinished = 没玩完的迷宫都会留在这里。
terminal-choose = 选择

## While playing

terminal-cheese = 奶酪
terminal-cheese-above = 奶酪在楼上
terminal-cheese-below = 奶酪在楼下
terminal-go-up = 按空格上楼。
terminal-go-down = 按空格下楼。
terminal-take-portal = 按空格进入传送门。
terminal-caught = 被抓住啦！猫只是蹭了蹭你。按 u 撤销这一步。
terminal-lost = { hint-lost }，按 g 退回。
terminal-hint-key = { $hint }。下一步：{ $key }
terminal-keys-held = 钥匙
terminal-cheeses-left = 剩 { $count } 块
terminal-other-floor = 正在查看别的楼层，按 Esc 返回。
terminal-paused = 走一步或按 p 继续。
terminal-failed = 无法生成迷宫：{ $reason }
terminal-needs-window = 终端的字符按行列排列，所以只能显示方格和方块迷宫。这一局要在窗口里玩：请在桌面环境中运行 hedgerow。

## The rules

terminal-title-rules = 规则
terminal-rule-cheeses = 吃掉所有奶酪，顺序不限。
terminal-rule-locks = 钥匙能打开字母相同的门，例如 [A]。
terminal-rule-one-way = 单向门只能顺着箭头通过。
terminal-rule-portals = 传送门通往数字相同的另一个，走不走由你。
terminal-rule-ice = 在冰上会一直滑，直到撞墙或踏上干地。
terminal-rule-cat = 你每走一步，猫就朝你走两步，先横后竖。
terminal-cat-in-full = 它不会绕墙，可以把它引到墙后。叉号是你原地等待时它要走的格子。
terminal-no-rules = 找到通往奶酪的路。在选项里可以加上猫、冰面、钥匙等。

## The result

terminal-won = 吃到奶酪了！
terminal-result = { $time }，{ game-moves }（最短 { $shortest } 步），{ game-hints }
terminal-share = 退出后会打印这一行，方便复制。
terminal-route = 圆点是最短路线。按 Enter 进入下一座迷宫。

## The list of keys

terminal-title-keys = 按键
terminal-help-walk = 走一步
terminal-help-run = 同时按住：跑到下一个岔路口
terminal-help-act = 上下楼梯、进传送门或等待
terminal-help-wait = 原地等猫走（在传送门上也可以）
terminal-help-floors = 查看别的楼层
terminal-help-hint = 提示
terminal-help-show = 带我走（不计入纪录）
terminal-help-undo = 撤销一步、重新开始或换迷宫
terminal-help-back = 提示说赢不了时，退回还有机会的地方
terminal-help-rules = 这座迷宫的规则
terminal-help-restart = 重新开始、新迷宫
terminal-help-pause = 暂停
terminal-help-ways = { way-free }、{ way-journey }、{ way-daily }
terminal-help-options = 选项：规则、楼层、语言等
terminal-help-scores = 最好成绩
terminal-help-quit = 退出（自动保存）

## Options

terminal-title-options = 选项
terminal-algorithm = 生成算法
terminal-difficulty = 难度
terminal-floors = 楼层
terminal-room = 房间
terminal-loops = 环路
terminal-bridges = 小桥
terminal-mud = 泥地
terminal-fog = 迷雾
terminal-search = 提示算法
terminal-language = 语言
terminal-on = 开
terminal-off = 关

## Scores

terminal-title-scores = 最好成绩
terminal-totals = { $games ->
    [0] 还没有走通过迷宫
   *[other] 完成 { $games } 局，{ game-moves }，{ $time }。每日迷宫{ game-streak }
}
terminal-maze = 迷宫
terminal-time = 用时
terminal-moves = 步数
terminal-shortest = 最短
terminal-no-labels = 迷宫里的字和算式只在窗口和纸上显示。
