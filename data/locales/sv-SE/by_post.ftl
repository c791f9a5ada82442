command_nudge = Pinga dem som spelet väntar på, högst en gång i timmen
command_away = Säg att du är borta, så att spelet går vidare utan dig tills du agerar igen
    .turns = skip (standard), referee för att få dina turer spelade åt dig, eller back
    .player = För spelledare: vem som är borta
command_block = Ge ett stående svar om att blockera i närstrid
    .answer = I spel via inlägg blockerar den som saknar svar om en handling finns kvar
    .as = Vems; annars din egen rollpersons

help_post_title = Spela via inlägg
help_post =
    `/campaign settings pace:post` tillämpar resultat och slår slag direkt. `/correct` och `/undo` rättar misstag.

    `/block answer:never` är ett stående svar
    `/nudge`, eller **Puffa**, pingar dem ni väntar på
    `/campaign settings remind:24` pingar dem efter 24 timmar
    `/away` hoppar över dina turer tills du agerar igen
    `/init board channel:#tracker` håller tavlan i en annan kanal

    Lägg till `say:` i en handling, eller tryck **Berätta…**, för en rad berättartext. Eller skriv `[[recon -1]]` i ett inlägg, håll ned på det och välj **Appar** och sedan **Roll this**.

post_button_nudge = Puffa
post_button_status = Status
post_nudge = 🔔 { $name } puffar. Spelet väntar på:
post_reminder = ⏰ En påminnelse. Spelet väntar på:
post_awaits_turn = { $player } (ska spela turen för { $name })
post_awaits_card = { $player } (ska välja kort för { $name })
post_awaits_exchange = { $player } (ska svara på ett kortbyte)
post_asked = frågan ställdes { $time }
post_turn_began = turen började { $time }
post_nobody_to_nudge = Inget här väntar på någon annan som jag kan pinga.
post_nudged_lately = De fick en puff för mindre än en timme sedan. Du kan puffa igen { $again }.
post_away = { $is_skipped ->
        [true] { $player } är borta tills hen agerar igen. Turerna hoppas över, och en spelledare svarar i hens ställe.
       *[false] { $player } är borta tills hen agerar igen. En spelledare spelar turerna och svarar i hens ställe.
    }
post_back = { $player } är tillbaka.
post_status_away = Borta: { $players }
post_stands_in = { $referee }, åt en spelare som är borta
post_standing_block = Stående svar för { $names }: { $answer ->
        [ask] fråga varje gång. Attacken väntar på svaret.
        [always] blockera alltid, även utan handling kvar. Blockeringen slås direkt och pressas inte.
        [never] blockera aldrig.
       *[with_action] blockera om en handling finns kvar. Blockeringen slås direkt och pressas inte.
    }
post_blocks_unasked = { $name } blockerar, enligt ett stående svar. `/block` ändrar det.
post_applied_by_itself = Tillämpat. /correct ändrar det.
post_not_yours = **Roll this** fungerar på dina egna inlägg. Skriv `/roll B C` för att slå utan inlägg.
post_already_rolled = Det inlägget är redan slaget, och slås bara en gång. Skriv ett nytt, eller skriv `/roll B C`.
post_no_rolls = Inlägget har inget slag. Lägg till ett inom dubbla hakparenteser, som `[[recon -1]]` eller `[[dice 2d6]]`, och använd **Roll this** igen.
post_too_many_rolls = Ett inlägg får ha högst { $limit } slag, och det här har { $count }. Inget slogs. Flytta några till ett annat inlägg.
post_bad_roll =
    Inget slogs, på grund av { $typed }. { $cause }
    Redigera inlägget och använd **Roll this** igen. Vanliga tärningar skrivs `[[dice 2d6+2]]`.
post_button_say = Berätta…
post_form_title = En rad berättartext
post_form_label = Visas med din nästa handling
post_board_is_in = Tavlan finns i { $channel }.
post_started_elsewhere = Stridens tavla finns i { $channel }. Tryck **Gå med** där, eller skriv `/init join` här.
post_board_kept = Strider som spelas här har sin tavla i { $channel }. Om jag inte kan skriva där hamnar den här.
post_board_here = Strider som spelas här har sin tavla här.
post_board_no_other_channel = Kampanjen har bara den här kanalen, så tavlan stannar här.
post_board_closed = Du eller jag kan inte öppna { $channel }. Välj en kanal som vi båda kan öppna, och låt mig skriva där.
post_board_other_campaign = { $channel } spelar en annan kampanj. Välj en av den här kampanjens kanaler, eller knyt den hit med `/campaign use`.
post_board_fight_is_here = En strid pågår i den här kanalen. Avsluta den först med `/init end`, eller skriv kommandot i kanalen där den ska spelas.
post_board_chained = En kanal kan inte både ha en annans tavla och ha sin egen någon annanstans. `/init board` utan kanal hämtar hem en kanals tavla.
post_board_too_many = Högst { $limit } kanaler i en kampanj kan ha sin tavla någon annanstans. `/init board` utan kanal hämtar hem en.
post_too_many_away = Högst { $limit } spelare kan vara borta. En spelledare frigör en plats med `/away turns:back player:@Sam`.
command_init_board = Som spelledare: håll tavlan för kanalens strider i en annan kanal
    .channel = En av kampanjens; annars den här kanalen
campaign_setting_pace = **Tempo:** { $is_by_post ->
        [true] via inlägg. Resultat tillämpas och slag slås direkt
       *[false] live
    }
campaign_setting_reminder = **Påminnelse:** { $hours ->
        [0] av
        [one] efter 1 timme
       *[other] efter { $hours } timmar
    }
campaign_check_no_reminders = ❌ Påminnelser är på, men jag kan inte skicka dem här på egen hand.
post_away_waiting = { $news } Spelet väntar på:
post_away_alone = Du spelar ensam här, så inget väntar på dig. Använd `/away` i spelgruppens kanal.
post_sum_or_check = Inget slogs, eftersom { $dice } kan vara en summa eller ett färdighetsslag. Ändra inlägget till `[[dice 2d6]]` eller `[[roll 2d6]]`, med dina tärningar, och använd **Roll this** igen.
post_board_fight_is_there = Kanalens strid pågår, med tavlan i { $channel }. Avsluta den först med `/init end`.
campaign_setting_pace_alone = **Tempo:** du spelar ensam, så resultat tillämpas direkt och inga påminnelser skickas
