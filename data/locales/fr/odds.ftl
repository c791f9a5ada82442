odds_heading = Probabilités : { $check } → { $dice }
odds_verdict =
    { $is_shot ->
        [true] {""}**{ $plain }** de toucher, **{ $pushed }** en poussant
       *[false] {""}**{ $plain }** de réussir, **{ $pushed }** en poussant
    }
odds_verdict_unpushable =
    { $is_shot ->
        [true] {""}**{ $plain }** de toucher. Ce jet ne peut pas être poussé.
       *[false] {""}**{ $plain }** de réussir. Ce jet ne peut pas être poussé.
    }
odds_note =
    { $is_shot ->
        [true] Les chances portent sur toute l'attaque, poussée ou non. Le tableau des munitions pousse un tir raté. < marque ce jet.
       *[false] Les chances portent sur tout le jet, poussé ou non. < marque celui-ci.
    }
odds_assisted = aide { $bonus }
odds_not_shared = Elles révéleraient les scores d'un PNJ : vous seul les voyez.

odds_column_never_push =
    Non
    poussé
odds_column_push_miss =
    Si
    raté
odds_column_push_failure =
    Si
    échec
odds_column_always_push =
    Tjrs
    poussé
odds_row_successes =
    { $count ->
        [1] Succès
       *[other] { $count } ou plus
    }
odds_row_ammo_six = 6 de mun.
odds_row_cost = Un coût
odds_row_jam = Enrayage
odds_row_rounds = Cart.
odds_column_modifier = Mod.
odds_column_dice = Dés
odds_column_success = Succès
odds_column_pushed = Poussé
odds_column_ammo = Mun.
odds_column_six = Un 6
odds_column_jam = Enr.
odds_column_rounds = Cart.

odds_chart_by_modifier = Succès par modificateur, %
odds_chart_no_push = Non poussé
odds_chart_with_push = Poussé
odds_chart_by_ammo = Par dés de mun., raté poussé, %
odds_chart_ammo_six = Un 6 de mun.
odds_chart_jam = Enrayage
odds_chart_rounds = { $rounds } ct
