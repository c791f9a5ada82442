odds_heading = Odds för { $check } → { $dice }
odds_verdict =
    { $is_shot ->
        [true] {""}**{ $plain }** att träffa, **{ $pushed }** med pressning
       *[false] {""}**{ $plain }** att lyckas, **{ $pushed }** med pressning
    }
odds_verdict_unpushable =
    { $is_shot ->
        [true] {""}**{ $plain }** att träffa. Slaget kan inte pressas.
       *[false] {""}**{ $plain }** att lyckas. Slaget kan inte pressas.
    }
odds_note =
    { $is_shot ->
        [true] Chanserna gäller hela attacken, pressad eller inte. Ammotabellen pressar en miss. < visar det här slaget.
       *[false] Chanserna gäller hela slaget, pressat eller inte. < visar det här.
    }
odds_assisted = hjälp { $bonus }
odds_not_shared = Oddsen skulle avslöja en SLP:s värden, så bara du ser dem.

odds_column_never_push =
    Utan
    press
odds_column_push_miss =
    Pressa
    miss
odds_column_push_failure =
    Pressa
    miss
odds_column_always_push =
    Pressa
    alltid
odds_row_successes =
    { $count ->
        [1] Lyckat
       *[other] Minst { $count }
    }
odds_row_ammo_six = Ammosexa
odds_row_cost = Kostnad
odds_row_jam = Stopp
odds_row_rounds = Skott
odds_column_modifier = Mod.
odds_column_dice = Tärn.
odds_column_success = Lyckat
odds_column_pushed = Pressa
odds_column_ammo = Ammo
odds_column_six = Sexa
odds_column_jam = Stopp
odds_column_rounds = Skott

odds_chart_by_modifier = Lyckat per modifierare, %
odds_chart_no_push = Opressat
odds_chart_with_push = Pressat
odds_chart_by_ammo = Per ammotärning, miss pressas, %
odds_chart_ammo_six = En ammosexa
odds_chart_jam = Stopp
odds_chart_rounds = { $rounds } sk
