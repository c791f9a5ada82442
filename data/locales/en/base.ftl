# What all features share.

change_unnamed = { $who }'s change
change_with_subject = { $change } ({ $subject })

unknown_control = I don't know that command or button. Reload Discord and try again; `/help` lists mine.

outdated_button = That button is from an older version of the bot, so it did nothing. This is how things stand:
unreadable_interaction = Discord sent me that in a form that I can't read, so I did nothing. Try again. If it lasts, tell whoever hosts the bot: the cause is in its log.
referee_claimed = { $name } is now the referee here, as the first to use a referee's command, and can name others with `/campaign referee`.
answer_done = Done.
list_is_cut = The rest does not fit.
empty_text = an empty text

## Limits and failures

too_fast =
    { $seconds ->
        [one] You are going faster than I allow, so I did nothing. Try again in { $seconds } second.
       *[other] You are going faster than I allow, so I did nothing. Try again in { $seconds } seconds.
    }
queue_is_full = I am busy with other odds and files, so I did nothing. Try again in a few seconds. Rolls work as usual.
lookup_failed = Discord did not answer my question about that. Try again in a minute.
store_failed = I couldn't read or save the campaign, so I can't show you a result. Try again in a few minutes. If it lasts, tell whoever hosts the bot: the cause is in its log.
bot_failed = Sorry, that went wrong on my side. The cause is in the bot's log.

## Answers that Discord lost

delayed_by_restart = -# Delayed by a restart
delayed_answer = -# Delayed answer to { $name }
change_is_saved =
    { $is_latest ->
        [true] { $change } is saved. `/undo` takes it back.
       *[false] { $change } is saved.
    }
answer_was_refused =
    { $is_saved ->
        [true] That is done and saved, but Discord refused my message about it. The cause is in the bot's log.
       *[false] Discord refused my answer to that. The cause is in the bot's log.
    }
file_was_lost = Discord did not take the file that you asked for. Use the command again.

# In place of someone who has erased their data.
erased_person = Someone

option_say = A line of prose, shown with the result
