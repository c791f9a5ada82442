command_oracle = Stell eine Ja-Nein-Frage und lass die Würfel antworten
    .question = Etwa: Ist die Brücke bewacht?
    .odds = Wie wahrscheinlich ein Ja ist; ohne Angabe even (50:50)
    .secret = Für die SL: Nur Spielleiter erfahren die Antwort

command_draw = Zieh Spielkarten vom Stapel der Kampagne
    .count = Wie viele, bis zu 10; ohne Angabe eine
    .shuffle = Erst alle Karten zurücklegen. Ohne count wird keine gezogen
    .secret = Für die SL: Nur du siehst die Karten

help_solo_title = Allein spielen
help_solo =
    In einer DM mit mir bringt **Beitreten** alle deine Charaktere ins Spiel, und Ergebnisse gelten von selbst.

    `/oracle question:Is it guarded? odds:likely`
    `/table name:Meeting`, oder Who, Want, Place, Find, Rumour, Complication
    `/npc random` erstellt einen bewaffneten Fremden
    `/draw count:2` zieht Spielkarten
    `/crit location:legs` würfelt eine Wunde
    `/journal add` hält eine Notiz fest, `/journal show` zeigt Notizen, Antworten und Kämpfe

    Orakel und Tabellen stammen von uns. Ein Paket kann sie ersetzen.

oracle_question = ❓ { $question }{ $odds ->
    [very_unlikely] {" "}(sehr unwahrscheinlich)
    [unlikely] {" "}(unwahrscheinlich)
    [likely] {" "}(wahrscheinlich)
    [very_likely] {" "}(sehr wahrscheinlich)
   *[even] {""}
    }
oracle_answer = { $is_yes ->
        [true] { $strength ->
            [and] ✅ **Ja, und** es geht weiter, als du gefragt hast.
            [but] ✅ **Ja, aber** nur zum Teil oder mit einem Haken.
           *[plain] ✅ **Ja.**
        }
       *[false] { $strength ->
            [and] ❌ **Nein, und** es ist weiter davon entfernt, als du dachtest.
            [but] ❌ **Nein, aber** nicht ganz.
           *[plain] ❌ **Nein.**
        }
    }
oracle_twist = ⚡ **Wendung.** { $twist }
oracle_own_twist = ⚡ **Wendung.** Es geschieht etwas, wonach du nicht gefragt hast.
oracle_working = d10 → { $face }, ein Ja braucht { $needed }. Dieses Orakel ist unser eigener Entwurf.
oracle_ignores_odds = Die Wahrscheinlichkeit blieb ungenutzt, da kein Paket eine Tabelle namens Oracle { $odds } enthält.
oracle_question_length = Eine Frage hat 1 bis { $limit } Zeichen, etwa `/oracle question:Is the bridge guarded?`

deck_shuffled = Der Stapel ist gemischt.
deck_ran_out = Der Stapel war leer und wurde neu gemischt.
deck_left = { $left ->
        [0] Das war die letzte Karte. Beim nächsten Ziehen wird gemischt.
        [one] 1 Karte ist übrig.
       *[other] { $left } Karten sind übrig.
    }
deck_too_many = Du kannst bis zu { $limit } Karten auf einmal ziehen, etwa `/draw count:{ $limit }`. Keine wurde gezogen.
deck_change = { $kind ->
        [shuffle] Mischen des Stapels durch { $who }
       *[draw] Ziehen vom Stapel durch { $who }
    }
