odds_heading = Chancen für { $check } → { $dice }
odds_verdict =
    { $is_shot ->
        [true] {""}**{ $plain }** auf einen Treffer, **{ $pushed }** mit Erzwingen
       *[false] {""}**{ $plain }** auf Erfolg, **{ $pushed }** mit Erzwingen
    }
odds_verdict_unpushable =
    { $is_shot ->
        [true] {""}**{ $plain }** auf einen Treffer. Dieser Wurf lässt sich nicht erzwingen.
       *[false] {""}**{ $plain }** auf Erfolg. Dieser Wurf lässt sich nicht erzwingen.
    }
odds_note =
    { $is_shot ->
        [true] Die Chancen gelten für den ganzen Angriff, erzwungen oder nicht. Die Munitionstabelle erzwingt Fehlschüsse. < markiert diesen Wurf.
       *[false] Die Chancen gelten für den ganzen Wurf, erzwungen oder nicht. < markiert diesen.
    }
odds_assisted = mit Hilfe { $bonus }
odds_not_shared = Das würde die Werte eines NSC verraten, daher siehst nur du es.

odds_column_never_push =
    Nie
    erzw.
odds_column_push_miss =
    Wenn
    nötig
odds_column_push_failure =
    Wenn
    nötig
odds_column_always_push =
    Immer
    erzw.
odds_row_successes =
    { $count ->
        [1] Erfolg
       *[other] Mind. { $count }
    }
odds_row_ammo_six = Mun.-6
odds_row_cost = Kosten
odds_row_jam = Störung
odds_row_rounds = Schuss
odds_column_modifier = Mod.
odds_column_dice = Würfel
odds_column_success = Erfolg
odds_column_pushed = Erzw.
odds_column_ammo = Mun.
odds_column_six = Sechs
odds_column_jam = Stör.
odds_column_rounds = Schuss

odds_chart_by_modifier = Erfolg nach Modifikator, %
odds_chart_no_push = Normal
odds_chart_with_push = Erzwungen
odds_chart_by_ammo = Nach Mun.-Würfeln, ggf. erzw., %
odds_chart_ammo_six = Mun.-Sechs
odds_chart_jam = Störung
odds_chart_rounds = { $rounds } S.
