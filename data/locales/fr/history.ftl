history_heading = { $scope ->
   *[channel] Jets de ce salon, les plus récents d'abord
    [campaign] Jets de cette campagne, les plus récents d'abord
    [player_in_channel] Jets de { $player } dans ce salon, les plus récents d'abord
    [player_in_campaign] Jets de { $player } dans cette campagne, les plus récents d'abord
}
history_none = { $scope ->
   *[channel] Je n'ai aucun jet à vous montrer dans ce salon. `/roll B C` en fait un.
    [campaign] Je n'ai aucun jet à vous montrer dans cette campagne. `/roll B C` en fait un.
    [player_in_channel] Je n'ai aucun jet de { $player } à vous montrer dans ce salon. `/roll B C` en fait un.
    [player_in_campaign] Je n'ai aucun jet de { $player } à vous montrer dans cette campagne. `/roll B C` en fait un.
}
history_pushed = poussé
history_push_undone = poussée annulée
history_undone = annulé
history_secret = secret
history_blind = à l'aveugle
history_other_server = un autre serveur
history_channels_left_out = { $count ->
    [one] Omis : les jets de { $count } salon inaccessible pour vous ou pour moi. Un administrateur obtient tout.
   *[other] Omis : les jets de { $count } salons inaccessibles pour vous ou pour moi. Un administrateur obtient tout.
}

history_exported = { $count ->
    [one] { $scope ->
       *[channel] { $count } jet dans ce salon.
        [campaign] { $count } jet dans cette campagne.
        [player_in_channel] { $count } jet de { $player } dans ce salon.
        [player_in_campaign] { $count } jet de { $player } dans cette campagne.
    }
   *[other] { $scope ->
       *[channel] { $count } jets dans ce salon, les plus récents d'abord.
        [campaign] { $count } jets dans cette campagne, les plus récents d'abord.
        [player_in_channel] { $count } jets de { $player } dans ce salon, les plus récents d'abord.
        [player_in_campaign] { $count } jets de { $player } dans cette campagne, les plus récents d'abord.
    }
}
history_export_has_older = Il y en a de plus anciens.

history_luck_heading = { $scope ->
   *[channel] Chance aux dés dans ce salon
    [campaign] Chance aux dés dans cette campagne
    [player_in_channel] Chance aux dés de { $player } dans ce salon
    [player_in_campaign] Chance aux dés de { $player } dans cette campagne
}
history_luck_none = { $scope ->
   *[channel] Je n'ai aucun test à compter dans ce salon. `/roll B C` en fait un.
    [campaign] Je n'ai aucun test à compter dans cette campagne. `/roll B C` en fait un.
    [player_in_channel] Je n'ai aucun test de { $player } à compter dans ce salon. `/roll B C` en fait un.
    [player_in_campaign] Je n'ai aucun test de { $player } à compter dans cette campagne. `/roll B C` en fait un.
}
history_luck_none_public = { $scope ->
   *[channel] Je n'ai aucun test public à compter dans ce salon. `/roll B C` en fait un.
    [campaign] Je n'ai aucun test public à compter dans cette campagne. `/roll B C` en fait un.
    [player_in_channel] Je n'ai aucun test public de { $player } à compter dans ce salon. `/roll B C` en fait un.
    [player_in_campaign] Je n'ai aucun test public de { $player } à compter dans cette campagne. `/roll B C` en fait un.
}
history_luck_everyone = Tous ensemble
history_luck_rolls = { $count ->
    [one] { $count } jet
   *[other] { $count } jets
}
history_luck_too_few = trop peu pour juger
history_luck_lucky = en veine
history_luck_unlucky = pas de chance
history_luck_as_expected = dans la moyenne
history_luck_successes = Succès **{ $seen }**, attendus { $expected }
history_luck_ones = Dés à 1 **{ $seen }**, attendus { $expected }
history_luck_more_players = Et { $count } de plus : `/history show:luck player:` affiche n'importe quel joueur.
history_luck_counts_all = { $public_only ->
    [true] Compte chaque lancer de dé de base ou de munitions des jets publics, hors tests de suppression et jets adverses.
   *[false] Compte chaque lancer de dé de base ou de munitions des jets que vous pouvez voir, hors tests de suppression et jets adverses.
}
history_luck_counts_latest = { $public_only ->
    [true] Compte chaque lancer de dé de base ou de munitions des { $limit } derniers jets publics, hors tests de suppression et jets adverses.
   *[false] Compte chaque lancer de dé de base ou de munitions des { $limit } derniers jets que vous pouvez voir, hors tests de suppression et jets adverses.
}
history_luck_fair_dice = Avec des dés équilibrés, environ un joueur sur 20 est chanceux ou malchanceux.

history_button_newer = Plus récents
history_button_older = Plus anciens
history_button_luck = Chance
history_button_rolls = Jets
history_button_share = Montrer à la table
history_button_export = Exporter en CSV
history_button_export_older = Exporter la suite
