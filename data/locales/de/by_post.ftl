command_nudge = Pinge alle, auf die das Spiel wartet, höchstens einmal pro Stunde
command_away = Melde dich ab, damit das Spiel ohne dich weitergeht, bis du wieder handelst
    .turns = skip (Standard), referee, damit die Züge für dich gespielt werden, oder back
    .player = Für die SL: wer abwesend ist
command_block = Lege eine feste Antwort fürs Blocken im Nahkampf fest
    .answer = Im Spiel per Post blockt ein Charakter ohne Antwort, wenn eine Aktion übrig ist
    .as = Für wen; ohne Angabe dein Charakter

help_post_title = Spiel per Post
help_post =
    `/campaign settings pace:post` wendet Ergebnisse sofort an und würfelt Proben gleich mit. `/correct` und `/undo` beheben Fehler.

    `/block answer:never` ist eine feste Antwort
    `/nudge` oder **Anstupsen** pingt, wer dran ist
    `/campaign settings remind:24` pingt nach 24 Stunden
    `/away` überspringt deine Züge, bis du wieder handelst
    `/init board channel:#tracker` führt die Tafel in einem anderen Kanal

    Für eine Zeile Erzähltext ergänze `say:` oder tippe auf **Erzählen…**. Oder schreib `[[recon -1]]` in einen Post, halte ihn gedrückt und wähle **Apps**, dann **Roll this**.

post_button_nudge = Anstupsen
post_button_status = Status
post_nudge = 🔔 { $name } stupst an. Das Spiel wartet auf:
post_reminder = ⏰ Zur Erinnerung: Das Spiel wartet auf:
post_awaits_turn = { $player } (Zug von { $name } spielen)
post_awaits_card = { $player } (Karte für { $name } wählen)
post_awaits_exchange = { $player } (Kartentausch annehmen oder ablehnen)
post_asked = gefragt { $time }
post_turn_began = Zug begann { $time }
post_nobody_to_nudge = Hier wartet nichts auf jemand anderen, den ich pingen kann.
post_nudged_lately = Der letzte Stupser ist keine Stunde her. Der nächste geht { $again }.
post_away = { $is_skipped ->
        [true] { $player } ist bis zur nächsten eigenen Aktion abwesend. Die Züge werden übersprungen, und ein Spielleiter antwortet stellvertretend.
       *[false] { $player } ist bis zur nächsten eigenen Aktion abwesend. Ein Spielleiter übernimmt Züge und Antworten.
    }
post_back = { $player } ist zurück.
post_status_away = Abwesend: { $players }
post_stands_in = { $referee }, in Vertretung
post_standing_block = Feste Antwort für { $names }: { $answer ->
        [ask] jedes Mal fragen. Der Angriff wartet auf die Antwort.
        [always] immer blocken, auch ohne übrige Aktion. Der Block wird sofort gewürfelt und nicht erzwungen.
        [never] nie blocken.
       *[with_action] blocken, wenn eine Aktion übrig ist. Der Block wird sofort gewürfelt und nicht erzwungen.
    }
post_blocks_unasked = { $name } blockt, laut fester Antwort. `/block` ändert sie.
post_applied_by_itself = Angewendet. /correct ändert es.
post_not_yours = **Roll this** geht nur bei deinen eigenen Posts. Ohne Post würfelst du mit `/roll B C`.
post_already_rolled = Dieser Post wurde schon gewürfelt, und das geht nur einmal. Schreib einen neuen oder tippe `/roll B C`.
post_no_rolls = Dieser Post enthält keinen Wurf. Füge einen in doppelten eckigen Klammern ein, etwa `[[recon -1]]` oder `[[dice 2d6]]`, und nutze **Roll this** erneut.
post_too_many_rolls = Ein Post fasst bis zu { $limit } Würfe, dieser hat { $count }. Nichts wurde gewürfelt. Verschiebe einige in einen anderen Post.
post_bad_roll =
    Wegen { $typed } wurde nichts gewürfelt. { $cause }
    Bearbeite den Post und nutze **Roll this** erneut. Gewöhnliche Würfel schreibst du `[[dice 2d6+2]]`.
post_button_say = Erzählen…
post_form_title = Eine Zeile Erzähltext
post_form_label = Steht bei deiner nächsten Aktion
post_board_is_in = Die Tafel ist in { $channel }.
post_started_elsewhere = Die Tafel des Kampfs ist in { $channel }. Tippe dort auf **Beitreten** oder nutze hier `/init join`.
post_board_kept = Kämpfe von hier haben ihre Tafel in { $channel }. Kann ich dort nicht posten, kommt sie hierher.
post_board_here = Kämpfe von hier haben ihre Tafel hier.
post_board_no_other_channel = Diese Kampagne hat nur diesen Kanal, also bleibt die Tafel hier.
post_board_closed = Du oder ich können { $channel } nicht öffnen. Wähle einen Kanal, der uns beiden offensteht, und lass mich dort posten.
post_board_other_campaign = { $channel } spielt eine andere Kampagne. Wähle einen Kanal dieser Kampagne oder verknüpfe ihn mit `/campaign use`.
post_board_fight_is_here = In diesem Kanal läuft ein Kampf. Beende ihn erst mit `/init end` oder nutze diesen Befehl in dem Kanal, in dem gespielt werden soll.
post_board_chained = Ein Kanal kann nicht eine fremde Tafel aufnehmen und zugleich die eigene auslagern. `/init board` ohne Kanal holt die Tafel eines Kanals zurück.
post_board_too_many = Bis zu { $limit } Kanäle einer Kampagne können ihre Tafel auslagern. `/init board` ohne Kanal holt eine zurück.
post_too_many_away = Bis zu { $limit } Spieler können abwesend sein. Ein Spielleiter macht mit `/away turns:back player:@Sam` einen Platz frei.
command_init_board = Als SL: Führe die Tafel für Kämpfe dieses Kanals in einem anderen Kanal
    .channel = Ein Kanal dieser Kampagne; ohne Angabe dieser
campaign_setting_pace = **Tempo:** { $is_by_post ->
        [true] per Post. Ergebnisse werden sofort angewendet und Proben sofort gewürfelt
       *[false] live
    }
campaign_setting_reminder = **Erinnerung:** { $hours ->
        [0] aus
        [one] nach 1 Stunde
       *[other] nach { $hours } Stunden
    }
campaign_check_no_reminders = ❌ Erinnerungen sind an, aber ich kann sie hier nicht von selbst posten.
post_away_waiting = { $news } Das Spiel wartet auf:
post_away_alone = Du spielst hier allein, also wartet nichts auf dich. Nutze `/away` im Kanal deiner Spielrunde.
post_sum_or_check = Nichts wurde gewürfelt, denn { $dice } kann eine Summe oder ein Fertigkeitswurf sein. Ändere den Post zu `[[dice 2d6]]` oder `[[roll 2d6]]`, mit deinen Würfeln, und nutze **Roll this** erneut.
post_board_fight_is_there = Der Kampf dieses Kanals läuft, mit der Tafel in { $channel }. Beende ihn erst mit `/init end`.
campaign_setting_pace_alone = **Tempo:** Du spielst allein, also werden Ergebnisse sofort angewendet, und es gibt keine Erinnerungen
