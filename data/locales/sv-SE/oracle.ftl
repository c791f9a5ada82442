command_oracle = Ställ en ja- eller nej-fråga och låt tärningarna svara
    .question = Till exempel: Är bron bevakad?
    .odds = Hur troligt ett ja är; annars jämnt (even)
    .secret = För spelledare: bara spelledare får veta svaret

command_draw = Dra spelkort ur kampanjens kortlek
    .count = Hur många, högst 10; annars ett
    .shuffle = Lägg först tillbaka alla kort. Utan count dras inget
    .secret = För spelledare: bara du ser korten

help_solo_title = Spela ensam
help_solo =
    I ett DM med mig tar **Gå med** in alla dina rollpersoner, och resultat tillämpas automatiskt.

    `/oracle question:Is it guarded? odds:likely`
    `/table name:Meeting`, eller Who, Want, Place, Find, Rumour, Complication
    `/npc random` skapar en beväpnad främling
    `/draw count:2` drar spelkort
    `/crit location:legs` slår fram en kritisk skada
    `/journal add` sparar en anteckning, och `/journal show` har dina anteckningar, svar och strider

    Oraklet och tabellerna är våra egna. Ett paket kan ersätta dem.

oracle_question = ❓ { $question }{ $odds ->
    [very_unlikely] {" "}(mycket osannolikt)
    [unlikely] {" "}(osannolikt)
    [likely] {" "}(sannolikt)
    [very_likely] {" "}(mycket sannolikt)
   *[even] {""}
    }
oracle_answer = { $is_yes ->
        [true] { $strength ->
            [and] ✅ **Ja, och** mer än du frågade om.
            [but] ✅ **Ja, men** bara delvis, eller med en hake.
           *[plain] ✅ **Ja.**
        }
       *[false] { $strength ->
            [and] ❌ **Nej, och** det är längre ifrån än du trodde.
            [but] ❌ **Nej, men** inte helt.
           *[plain] ❌ **Nej.**
        }
    }
oracle_twist = ⚡ **Vändning.** { $twist }
oracle_own_twist = ⚡ **Vändning.** Något händer som du inte frågade om.
oracle_working = d10 → { $face }, och ett ja kräver { $needed }. Oraklet är vårt eget.
oracle_ignores_odds = Oddsen användes inte, eftersom inget paket har en tabell som heter Oracle { $odds }.
oracle_question_length = En fråga ska ha 1 till { $limit } tecken, som i `/oracle question:Is the bridge guarded?`

deck_shuffled = Leken är blandad.
deck_ran_out = Leken tog slut och blandades om.
deck_left = { $left ->
        [0] Det var sista kortet. Nästa dragning blandar leken.
       *[other] { $left } kort är kvar.
    }
deck_too_many = Du kan dra högst { $limit } kort åt gången, som i `/draw count:{ $limit }`. Inget drogs.
deck_change = { $kind ->
        [shuffle] en blandning av leken gjord av { $who }
       *[draw] kort dragna av { $who }
    }
