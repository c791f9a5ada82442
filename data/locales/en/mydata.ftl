
mydata_nothing = { $everywhere ->
        [true] I hold nothing about you, in any server or DM.
       *[false] I hold nothing about you here. `/mydata export everywhere:true` looks in every server and DM.
    }
mydata_too_large = Your data is too large for a Discord file. Ask in each server by itself, or ask whoever hosts the bot for it.
mydata_download =
    { $everywhere ->
        [true] Here is what I hold about you, in every server and DM.
       *[false] Here is what I hold about you here. `/mydata export everywhere:true` takes in every server and DM.
    } Blind rolls are listed without their results.
    Characters and macros stay until they are deleted. { $rolls_kept }
mydata_erase_warning =
    This would erase your rolls, characters and macros in every campaign { $everywhere ->
        [true] of every server and DM
       *[false] here
    }, end the attacks and requests that you are part of, and take your name off the rest, the list of referees included. There is no undo. To leave a character to the table, have a referee `/character assign` it first.
    { $everywhere ->
        [true] To go ahead, type `/mydata erase confirm:{ $word } everywhere:true`.
       *[false] To go ahead, type `/mydata erase confirm:{ $word }`. Add `everywhere:true` for every server and DM.
    }
mydata_erased = { $everywhere ->
        [true] Your data is erased, in every server and DM.
       *[false] Your data here is erased. For other servers and DMs, use `/mydata erase everywhere:true`.
    } Messages already in Discord stay, other people's rolls may still name your characters, and the host's backups hold a copy until they expire, which a restore erases again.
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

help_privacy_title = Privacy
help_privacy =
    I store your Discord id and display name with your rolls, characters, macros and notes, and the ids of the server, channel and message that they belong to. I read no message but one that you use **Roll this** on.

    Whoever hosts me can read all of it, secret rolls included. No other server can.

    `/mydata export everywhere:true` gives you a copy.
    `/mydata erase everywhere:true` erases it.
    Both work in a DM too.
help_privacy_link = [Privacy policy](<{ $url }>)
