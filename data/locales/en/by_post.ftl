command_nudge = Ping whoever play is waiting for, at most once an hour
command_away = Say that you are away, so that play goes on without you until you act again
    .turns = skip (the default), referee to have them played for you, or back
    .player = For a referee: who is away
command_block = Give a standing answer for blocking in close combat
    .answer = By post, a character with no answer blocks if an action is left
    .as = Whose; your own character's if you leave it out

help_post_title = Playing by post
help_post =
    `/campaign settings pace:post` applies results and rolls checks at once. `/correct` and `/undo` put a mistake right.

    `/block answer:never` is a standing answer
    `/nudge`, or **Nudge**, pings whoever is waited for
    `/campaign settings remind:24` pings them after 24 hours
    `/away` skips your turns until you act again
    `/init board channel:#tracker` keeps the board in another channel

    Add `say:` to an action, or tap **Say…**, for a line of prose. Or write `[[recon -1]]` in a post, hold it, and pick **Apps**, then **Roll this**.

post_button_nudge = Nudge
post_button_status = Status
post_nudge = 🔔 { $name } nudges. Play is waiting for:
post_reminder = ⏰ A reminder. Play is waiting for:
post_awaits_turn = { $player } to take { $name }'s turn
post_awaits_card = { $player } to keep a card for { $name }
post_awaits_exchange = { $player } to agree to an exchange of cards, or not
post_asked = asked { $time }
post_turn_began = turn began { $time }
post_nobody_to_nudge = Nothing here is waiting for anyone else whom I can ping.
post_nudged_lately = They were nudged less than an hour ago. You can nudge again { $again }.
post_away = { $is_skipped ->
        [true] { $player } is away until they act again. Their turns are skipped, and a referee answers for them.
       *[false] { $player } is away until they act again. A referee takes their turns, and answers for them.
    }
post_back = { $player } is back.
post_status_away = Away: { $players }
post_stands_in = { $referee }, for a player who is away
post_standing_block = Standing answer for { $names }: { $answer ->
        [ask] ask each time. The attack waits for the answer.
        [always] always block, even with no action left. The block is rolled at once, and is not pushed.
        [never] never block.
       *[with_action] block if an action is left. The block is rolled at once, and is not pushed.
    }
post_blocks_unasked = { $name } blocks, by a standing answer. `/block` changes it.
post_applied_by_itself = Applied. /correct changes it.
post_not_yours = **Roll this** works on a post of your own. To roll without one, type `/roll B C`.
post_already_rolled = That post has been rolled, and is rolled only once. Write a new one, or type `/roll B C`.
post_no_rolls = That post has no roll. Edit one in between double brackets, such as `[[recon -1]]` or `[[dice 2d6]]`, and use **Roll this** again.
post_too_many_rolls = A post takes up to { $limit } rolls, and this one has { $count }. Nothing was rolled. Move some to another post.
post_bad_roll =
    Nothing was rolled, because of { $typed }. { $cause }
    Edit the post, and use **Roll this** again. Ordinary dice are written `[[dice 2d6+2]]`.
post_button_say = Say…
post_form_title = A line of prose
post_form_label = Shown with your next action
post_board_is_in = The board is in { $channel }.
post_started_elsewhere = The fight's board is in { $channel }. Tap **Join** there, or type `/init join` here.
post_board_kept = Fights played here keep their board in { $channel }. If I can't post there, it comes here.
post_board_here = Fights played here keep their board here.
post_board_no_other_channel = This campaign has only this channel, so the board stays here.
post_board_closed = You or I can't open { $channel }. Pick a channel that we both can, and let me post there.
post_board_other_campaign = { $channel } plays another campaign. Pick one of this campaign's, or tie it to this one with `/campaign use`.
post_board_fight_is_here = A fight is running in this channel. End it with `/init end` first, or type this command in the channel that is to play it.
post_board_chained = A channel can't both hold another's board and keep its own elsewhere. `/init board` with no channel brings a channel's board back.
post_board_too_many = Up to { $limit } channels of a campaign can keep their board elsewhere. `/init board` with no channel brings one back.
post_too_many_away = Up to { $limit } players can be away. A referee frees a place with `/away turns:back player:@Sam`.
command_init_board = As a referee, keep the board of this channel's fights in another channel
    .channel = One of this campaign's; this channel if you leave it out
campaign_setting_pace = **Pace:** { $is_by_post ->
        [true] by post. Results are applied and checks are rolled at once
       *[false] live
    }
campaign_setting_reminder = **Reminder:** { $hours ->
        [0] off
        [one] after 1 hour
       *[other] after { $hours } hours
    }
campaign_check_no_reminders = ❌ Reminders are on, but I can't post them here by myself.
post_away_waiting = { $news } Play is waiting for:
post_away_alone = You play alone here, so nothing waits for you. Use `/away` in your table's channel.
post_sum_or_check = Nothing was rolled, because { $dice } may be a sum or a skill roll. Edit the post to `[[dice 2d6]]` or `[[roll 2d6]]`, with your dice, and use **Roll this** again.
post_board_fight_is_there = This channel's fight is running, with its board in { $channel }. End it with `/init end` first.
campaign_setting_pace_alone = **Pace:** you play alone, so results are applied at once, and there are no reminders
