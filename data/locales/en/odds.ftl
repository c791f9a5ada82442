
# /odds. Its tables must stay narrow enough for a phone.

odds_heading = Odds of { $check } → { $dice }
odds_verdict =
    { $is_shot ->
        [true] {""}**{ $plain }** to hit, **{ $pushed }** with a push
       *[false] {""}**{ $plain }** to succeed, **{ $pushed }** with a push
    }
odds_verdict_unpushable =
    { $is_shot ->
        [true] {""}**{ $plain }** to hit. This roll can't be pushed.
       *[false] {""}**{ $plain }** to succeed. This roll can't be pushed.
    }
odds_note =
    { $is_shot ->
        [true] Chances are over the whole attack, pushed or not. The ammo table pushes a miss. < marks this roll.
       *[false] Chances are over the whole roll, pushed or not. < marks this one.
    }
odds_assisted = assisted { $bonus }
odds_not_shared = These would show an NPC's ratings, so only you see them.

## Tables. A line break in a column's heading is kept.

odds_column_never_push =
    No
    push
odds_column_push_miss =
    Push
    a miss
odds_column_push_failure =
    Push
    a fail
odds_column_always_push =
    Always
    push
odds_row_successes =
    { $count ->
        [1] Success
       *[other] { $count } or more
    }
odds_row_ammo_six = Ammo six
odds_row_cost = A cost
odds_row_jam = Jam
odds_row_rounds = Rounds
odds_column_modifier = Mod.
odds_column_dice = Dice
odds_column_success = Success
odds_column_pushed = Pushed
odds_column_ammo = Ammo
odds_column_six = A six
odds_column_jam = Jam
odds_column_rounds = Rounds

## The chart

odds_chart_by_modifier = Success by modifier, %
odds_chart_no_push = No push
odds_chart_with_push = With a push
odds_chart_by_ammo = By ammo dice, pushing a miss, %
odds_chart_ammo_six = An ammo six
odds_chart_jam = Jam
odds_chart_rounds = { $rounds } rd
