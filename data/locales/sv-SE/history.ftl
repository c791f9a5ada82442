history_heading = { $scope ->
   *[channel] Slag i kanalen, nyast först
    [campaign] Slag i kampanjen, nyast först
    [player_in_channel] Slag av { $player } i kanalen, nyast först
    [player_in_campaign] Slag av { $player } i kampanjen, nyast först
}
history_none = { $scope ->
   *[channel] Jag har inga slag att visa dig i kanalen. Slå ett med `/roll B C`.
    [campaign] Jag har inga slag att visa dig i kampanjen. Slå ett med `/roll B C`.
    [player_in_channel] Jag har inga slag av { $player } att visa dig i kanalen. Slå ett med `/roll B C`.
    [player_in_campaign] Jag har inga slag av { $player } att visa dig i kampanjen. Slå ett med `/roll B C`.
}
history_pushed = pressat
history_push_undone = pressning ångrad
history_undone = ångrat
history_secret = hemligt
history_blind = blint
history_other_server = en annan server
history_channels_left_out = { $count ->
    [one] Utelämnat: slagen i { $count } kanal som du inte kan öppna, eller som jag inte ser. En administratör får alla.
   *[other] Utelämnat: slagen i { $count } kanaler som du inte kan öppna, eller som jag inte ser. En administratör får alla.
}

history_exported = { $scope ->
   *[channel] { $count } slag i kanalen, nyast först.
    [campaign] { $count } slag i kampanjen, nyast först.
    [player_in_channel] { $count } slag av { $player } i kanalen, nyast först.
    [player_in_campaign] { $count } slag av { $player } i kampanjen, nyast först.
}
history_export_has_older = Det finns äldre.

history_luck_heading = { $scope ->
   *[channel] Tärningstur i kanalen
    [campaign] Tärningstur i kampanjen
    [player_in_channel] Tärningstur för { $player } i kanalen
    [player_in_campaign] Tärningstur för { $player } i kampanjen
}
history_luck_none = { $scope ->
   *[channel] Jag har inga färdighetsslag att räkna i kanalen. Slå ett med `/roll B C`.
    [campaign] Jag har inga färdighetsslag att räkna i kampanjen. Slå ett med `/roll B C`.
    [player_in_channel] Jag har inga färdighetsslag av { $player } att räkna i kanalen. Slå ett med `/roll B C`.
    [player_in_campaign] Jag har inga färdighetsslag av { $player } att räkna i kampanjen. Slå ett med `/roll B C`.
}
history_luck_none_public = { $scope ->
   *[channel] Jag har inga öppna färdighetsslag att räkna i kanalen. Slå ett med `/roll B C`.
    [campaign] Jag har inga öppna färdighetsslag att räkna i kampanjen. Slå ett med `/roll B C`.
    [player_in_channel] Jag har inga öppna färdighetsslag av { $player } att räkna i kanalen. Slå ett med `/roll B C`.
    [player_in_campaign] Jag har inga öppna färdighetsslag av { $player } att räkna i kampanjen. Slå ett med `/roll B C`.
}
history_luck_everyone = Alla tillsammans
history_luck_rolls = { $count } slag
history_luck_too_few = för få för att avgöra
history_luck_lucky = har tur
history_luck_unlucky = har otur
history_luck_as_expected = som väntat
history_luck_successes = Lyckade **{ $seen }**, väntat { $expected }
history_luck_ones = Ettor **{ $seen }**, väntat { $expected }
history_luck_more_players = Och { $count } till: `/history show:luck player:` visar vem som helst.
history_luck_counts_all = { $public_only ->
    [true] Räknar varje kast med en bas- eller ammotärning i öppna slag, men inte nedhållningsslag eller motståndarsidor.
   *[false] Räknar varje kast med en bas- eller ammotärning i slagen du får se, men inte nedhållningsslag eller motståndarsidor.
}
history_luck_counts_latest = { $public_only ->
    [true] Räknar varje kast med en bas- eller ammotärning i de { $limit } senaste öppna slagen, men inte nedhållningsslag eller motståndarsidor.
   *[false] Räknar varje kast med en bas- eller ammotärning i de { $limit } senaste slagen du får se, men inte nedhållningsslag eller motståndarsidor.
}
history_luck_fair_dice = Med rättvisa tärningar har ungefär en spelare av 20 tur eller otur.

history_button_newer = Nyare
history_button_older = Äldre
history_button_luck = Tärningstur
history_button_rolls = Slag
history_button_share = Visa för alla
history_button_export = Exportera CSV
history_button_export_older = Exportera äldre
