
mydata_nothing = I hold nothing about you here. Other servers and DMs each hold their own; ask there.
mydata_too_large = Your data is too large for a Discord file. Ask whoever hosts the bot for it.
mydata_download =
    Here is what I hold about you here. Blind rolls are listed without their results. Other servers and DMs each hold their own; ask there.
    Characters and macros stay until they are deleted. { $rolls_kept }
mydata_erase_warning =
    This would erase your rolls, characters and macros in every campaign here, end the attacks and requests that you are part of, and take your name off the rest, the list of referees included. There is no undo. To leave a character to the table, have a referee `/character assign` it first.
    To go ahead, type `/mydata erase confirm:{ $word }`.
mydata_erased = Your data here is erased. Messages already in Discord stay, other people's rolls may still name your characters, and the host's backups hold a copy until they expire, which a restore erases again. Other servers and DMs each hold their own; ask there.
mydata_rolls_kept_forever = Rolls are kept until someone erases them.
mydata_rolls_kept_by_age = Rolls are kept for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
mydata_rolls_kept_by_size = Rolls are kept until the campaign has { $megabytes } MB of newer ones.
mydata_rolls_kept_by_age_and_size = Rolls are kept for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }, or until the campaign has { $megabytes } MB of newer ones.
mydata_channel_campaign = Channel { $channel }
