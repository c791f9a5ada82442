command_xp = Dela ut och använd erfarenhet
command_xp_award = Som spelledare: ställ frågorna efter spelmötet, eller ge EP
    .who = Namn med komma emellan; annars varje spelares rollperson
    .amount = Ge så många EP, utan frågor
    .initiative = Version 2.2: det är initiativets egen erfarenhet
command_xp_spend = Höj en färdighet, eller lär dig en specialitet
    .on = En färdighet eller specialitet. I White Box: level
    .cost = Version 2.2: vad steget kostar, enligt boken
    .to = Färdighetens nya värde; annars ett steg upp
    .as = Vems EP; annars din egen rollpersons

xp_change =
    { $kind ->
        [award_xp] EP utdelade av { $who }
       *[spend_xp] EP använda av { $who }
    }
xp_award_title = Erfarenhet
xp_award_menu = Vad gjorde din rollperson?
xp_award_footer = Spelarna väljer allt som stämmer, och kan välja om. En spelledare bekräftar.
xp_award_done_footer = /xp spend höjer en färdighet eller köper en specialitet.
xp_button_confirm = Bekräfta
xp_question =
    { $question ->
       *[took_part] Deltog i spelmötet
        [moral_code] Följde sin personliga moral, trots verklig risk
        [big_dream] Riskerade eller offrade mycket för sin stora dröm
        [new_hex] Kom till en ny resehex
        [danger] Tog sig igenom en farlig händelse
        [buddy] Riskerade livet för sin kamrat
        [passed_cuf] Klarade ett CUF-slag (inga EP, men CUF kan öka)
    }
xp_answer =
    { $question ->
       *[took_part] deltog
        [moral_code] personlig moral
        [big_dream] stor dröm
        [new_hex] ny hex
        [danger] fara
        [buddy] kamrat
        [passed_cuf] klarade ett CUF-slag
    }
xp_claim = { $name } · { $xp } EP: { $answers }
xp_claim_unanswered =
    { $is_confirmed ->
        [true] { $name } svarade inte och får inget.
       *[false] { $name } · ⏳
    }
xp_gained = { $name } får { $xp } EP och har { $total }.
xp_rating_roll =
    { $moved ->
        [true] 🎲 { $stat } d{ $sides } visar { $face }: { $stat } är nu **{ $rating }**.
       *[false] 🎲 { $stat } d{ $sides } visar { $face }: { $stat } förblir { $rating }.
    }
xp_answers_changed = Ett svar ändrades nyss. Kontrollera det och tryck **Bekräfta** igen.
xp_spent =
    { $name } lägger { $cost } EP på { $advance } och har { $left } kvar.
    { $is_skill ->
        [true] En höjning kräver ett lyckat slag som spelade roll, eller ett skift med en skickligare lärare.
       *[false] En specialitet kräver ett skift med en lärare, som måste lyckas med Övertalning.
    } Om det saknas, använd `/undo`.
xp_award_is_over = De frågorna är avslutade. En spelledare ställer nya med `/xp award`.
xp_not_asked = Ingen av dina rollpersoner tillfrågas här. En spelledare kan ge EP direkt: `/xp award who:Kim amount:2`.
xp_nobody_answered = Ingen har svarat än. För att ge EP utan frågorna: `/xp award amount:2`.
xp_too_many = En utdelning gäller högst { $limit } rollpersoner. Ange några med `who`.
xp_cannot_afford = { $advance } kostar { $cost } EP, och bladet har { $has }. En spelledare ger fler med `/xp award`.
xp_already_has = Bladet har redan { $advance }. `/character sheet` visar det.
xp_not_for_sale = EP höjer varken grundegenskaper eller CUF. De köper färdigheter och specialiteter: `/xp spend on:recon`.
xp_unknown = Jag vet inte vilken färdighet eller specialitet { $typed } är. Prova { $options }. För en specialitet ur din bok: `/xp spend on:specialty Climber`.
