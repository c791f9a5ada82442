history_heading = { $scope ->
   *[channel] Würfe in diesem Kanal, neueste zuerst
    [campaign] Würfe in dieser Kampagne, neueste zuerst
    [player_in_channel] Würfe von { $player } in diesem Kanal, neueste zuerst
    [player_in_campaign] Würfe von { $player } in dieser Kampagne, neueste zuerst
}
history_none = { $scope ->
   *[channel] In diesem Kanal kann ich dir keine Würfe zeigen. `/roll B C` macht einen.
    [campaign] In dieser Kampagne kann ich dir keine Würfe zeigen. `/roll B C` macht einen.
    [player_in_channel] In diesem Kanal kann ich dir keine Würfe von { $player } zeigen. `/roll B C` macht einen.
    [player_in_campaign] In dieser Kampagne kann ich dir keine Würfe von { $player } zeigen. `/roll B C` macht einen.
}
history_pushed = erzwungen
history_push_undone = Erzwingen zurückgenommen
history_undone = zurückgenommen
history_secret = geheim
history_blind = blind
history_other_server = anderer Server
history_channels_left_out = { $count ->
    [one] Ausgelassen: die Würfe in { $count } Kanal, den du nicht öffnen kannst oder den ich nicht sehe. Ein Administrator bekommt alle.
   *[other] Ausgelassen: die Würfe in { $count } Kanälen, die du nicht öffnen kannst oder die ich nicht sehe. Ein Administrator bekommt alle.
}

history_exported = { $count ->
    [one] { $scope ->
       *[channel] { $count } Wurf in diesem Kanal.
        [campaign] { $count } Wurf in dieser Kampagne.
        [player_in_channel] { $count } Wurf von { $player } in diesem Kanal.
        [player_in_campaign] { $count } Wurf von { $player } in dieser Kampagne.
    }
   *[other] { $scope ->
       *[channel] { $count } Würfe in diesem Kanal, neueste zuerst.
        [campaign] { $count } Würfe in dieser Kampagne, neueste zuerst.
        [player_in_channel] { $count } Würfe von { $player } in diesem Kanal, neueste zuerst.
        [player_in_campaign] { $count } Würfe von { $player } in dieser Kampagne, neueste zuerst.
    }
}
history_export_has_older = Es gibt noch ältere.

history_luck_heading = { $scope ->
   *[channel] Würfelglück in diesem Kanal
    [campaign] Würfelglück in dieser Kampagne
    [player_in_channel] Würfelglück von { $player } in diesem Kanal
    [player_in_campaign] Würfelglück von { $player } in dieser Kampagne
}
history_luck_none = { $scope ->
   *[channel] In diesem Kanal gibt es keine Proben zu zählen. `/roll B C` macht eine.
    [campaign] In dieser Kampagne gibt es keine Proben zu zählen. `/roll B C` macht eine.
    [player_in_channel] In diesem Kanal gibt es keine Proben von { $player } zu zählen. `/roll B C` macht eine.
    [player_in_campaign] In dieser Kampagne gibt es keine Proben von { $player } zu zählen. `/roll B C` macht eine.
}
history_luck_none_public = { $scope ->
   *[channel] In diesem Kanal gibt es keine öffentlichen Proben zu zählen. `/roll B C` macht eine.
    [campaign] In dieser Kampagne gibt es keine öffentlichen Proben zu zählen. `/roll B C` macht eine.
    [player_in_channel] In diesem Kanal gibt es keine öffentlichen Proben von { $player } zu zählen. `/roll B C` macht eine.
    [player_in_campaign] In dieser Kampagne gibt es keine öffentlichen Proben von { $player } zu zählen. `/roll B C` macht eine.
}
history_luck_everyone = Alle zusammen
history_luck_rolls = { $count ->
    [one] { $count } Wurf
   *[other] { $count } Würfe
}
history_luck_too_few = zu wenige für ein Urteil
history_luck_lucky = Glück
history_luck_unlucky = Pech
history_luck_as_expected = wie erwartet
history_luck_successes = Erfolge **{ $seen }**, erwartet { $expected }
history_luck_ones = Einsen **{ $seen }**, erwartet { $expected }
history_luck_more_players = Und { $count } mehr: `/history show:luck player:` zeigt jeden einzeln.
history_luck_counts_all = { $public_only ->
    [true] Zählt jeden geworfenen Grund- und Munitionswürfel in öffentlichen Würfen, ohne Proben gegen Niederhalten und Gegenwürfe.
   *[false] Zählt jeden geworfenen Grund- und Munitionswürfel in den Würfen, die du sehen darfst, ohne Proben gegen Niederhalten und Gegenwürfe.
}
history_luck_counts_latest = { $public_only ->
    [true] Zählt jeden geworfenen Grund- und Munitionswürfel in den letzten { $limit } öffentlichen Würfen, ohne Proben gegen Niederhalten und Gegenwürfe.
   *[false] Zählt jeden geworfenen Grund- und Munitionswürfel in den letzten { $limit } Würfen, die du sehen darfst, ohne Proben gegen Niederhalten und Gegenwürfe.
}
history_luck_fair_dice = Mit fairen Würfeln hat etwa einer von 20 Spielern Glück oder Pech.

history_button_newer = Neuere
history_button_older = Ältere
history_button_luck = Glück
history_button_rolls = Würfe
history_button_share = Allen zeigen
history_button_export = CSV exportieren
history_button_export_older = Ältere exportieren
