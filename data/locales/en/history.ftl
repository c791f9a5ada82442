
# /history. $scope says whose rolls are shown, and from where.

## Rolls

history_heading = { $scope ->
   *[channel] Rolls in this channel, newest first
    [campaign] Rolls in this campaign, newest first
    [player_in_channel] Rolls by { $player } in this channel, newest first
    [player_in_campaign] Rolls by { $player } in this campaign, newest first
}
history_none = { $scope ->
   *[channel] I have no rolls to show you in this channel. `/roll B C` makes one.
    [campaign] I have no rolls to show you in this campaign. `/roll B C` makes one.
    [player_in_channel] I have no rolls to show you by { $player } in this channel. `/roll B C` makes one.
    [player_in_campaign] I have no rolls to show you by { $player } in this campaign. `/roll B C` makes one.
}
history_pushed = pushed
history_push_undone = push undone
history_undone = undone
history_secret = secret
history_blind = blind
history_other_server = another server
history_channels_left_out = { $count ->
    [one] Left out: the rolls in { $count } channel that you can't open, or that I can't see. An administrator gets all.
   *[other] Left out: the rolls in { $count } channels that you can't open, or that I can't see. An administrator gets all.
}

## Export

history_exported = { $count ->
    [one] { $scope ->
       *[channel] { $count } roll in this channel, newest first.
        [campaign] { $count } roll in this campaign, newest first.
        [player_in_channel] { $count } roll by { $player } in this channel, newest first.
        [player_in_campaign] { $count } roll by { $player } in this campaign, newest first.
    }
   *[other] { $scope ->
       *[channel] { $count } rolls in this channel, newest first.
        [campaign] { $count } rolls in this campaign, newest first.
        [player_in_channel] { $count } rolls by { $player } in this channel, newest first.
        [player_in_campaign] { $count } rolls by { $player } in this campaign, newest first.
    }
}
history_export_has_older = There are older ones.

## Luck

history_luck_heading = { $scope ->
   *[channel] Luck of rolls in this channel
    [campaign] Luck of rolls in this campaign
    [player_in_channel] Luck of rolls by { $player } in this channel
    [player_in_campaign] Luck of rolls by { $player } in this campaign
}
history_luck_none = { $scope ->
   *[channel] I have no checks to count in this channel. `/roll B C` makes one.
    [campaign] I have no checks to count in this campaign. `/roll B C` makes one.
    [player_in_channel] I have no checks to count by { $player } in this channel. `/roll B C` makes one.
    [player_in_campaign] I have no checks to count by { $player } in this campaign. `/roll B C` makes one.
}
history_luck_none_public = { $scope ->
   *[channel] I have no public checks to count in this channel. `/roll B C` makes one.
    [campaign] I have no public checks to count in this campaign. `/roll B C` makes one.
    [player_in_channel] I have no public checks to count by { $player } in this channel. `/roll B C` makes one.
    [player_in_campaign] I have no public checks to count by { $player } in this campaign. `/roll B C` makes one.
}
history_luck_everyone = Everyone together
history_luck_rolls = { $count ->
    [one] { $count } roll
   *[other] { $count } rolls
}
history_luck_too_few = too few to tell
history_luck_lucky = lucky
history_luck_unlucky = unlucky
history_luck_as_expected = as expected
history_luck_successes = Successes **{ $seen }**, expected { $expected }
history_luck_ones = Ones **{ $seen }**, expected { $expected }
history_luck_more_players = And { $count } more: `/history show:luck player:` shows anyone's.
history_luck_counts_all = { $public_only ->
    [true] Counts every throw of a base or ammo die in public rolls, but not suppression checks or opposing sides.
   *[false] Counts every throw of a base or ammo die in the rolls that you may see, but not suppression checks or opposing sides.
}
history_luck_counts_latest = { $public_only ->
    [true] Counts every throw of a base or ammo die in public rolls, the latest { $limit }, but not suppression checks or opposing sides.
   *[false] Counts every throw of a base or ammo die in the rolls that you may see, the latest { $limit }, but not suppression checks or opposing sides.
}
history_luck_fair_dice = With fair dice, about one player in 20 is lucky or unlucky.

## Buttons

history_button_newer = Newer
history_button_older = Older
history_button_luck = Luck
history_button_rolls = Rolls
history_button_share = Show the table
history_button_export = Export CSV
history_button_export_older = Export older
