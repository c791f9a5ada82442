change_unnamed = le changement de { $who }
change_with_subject = { $change } ({ $subject })

unknown_control = Je ne connais pas cette commande ou ce bouton. Rechargez Discord et réessayez ; `/help` liste mes commandes.

outdated_button = Ce bouton date d'une ancienne version du bot et n'a rien fait. Voici la situation :
unreadable_interaction = Discord m'a envoyé cela sous une forme illisible, je n'ai donc rien fait. Réessayez. Si cela dure, prévenez l'hébergeur du bot : la cause est dans ses logs.
referee_claimed = { $name } devient MJ ici, pour avoir utilisé la première commande de MJ, et peut en nommer d'autres avec `/campaign referee`.
answer_done = C'est fait.
list_is_cut = La place manque pour la suite.
empty_text = un texte vide

too_fast =
    { $seconds ->
        [one] Vous allez trop vite, je n'ai donc rien fait. Réessayez dans { $seconds } seconde.
       *[other] Vous allez trop vite, je n'ai donc rien fait. Réessayez dans { $seconds } secondes.
    }
queue_is_full = Je traite d'autres probabilités et fichiers, je n'ai donc rien fait. Réessayez dans quelques secondes. Les jets fonctionnent normalement.
lookup_failed = Discord n'a pas répondu à ma question à ce sujet. Réessayez dans une minute.
store_failed = Je n'ai pas pu lire ou enregistrer la campagne, et ne peux donc pas afficher de résultat. Réessayez dans quelques minutes. Si cela dure, prévenez l'hébergeur du bot : la cause est dans ses logs.
bot_failed = Désolé, une erreur s'est produite de mon côté. La cause est dans les logs du bot.

delayed_by_restart = -# Retardé par un redémarrage
delayed_answer = -# Réponse tardive à { $name }
change_is_saved =
    { $is_latest ->
        [true] J'ai enregistré { $change }. `/undo` l'annule.
       *[false] J'ai enregistré { $change }.
    }
answer_was_refused =
    { $is_saved ->
        [true] C'est fait et enregistré, mais Discord a refusé mon message. La cause est dans les logs du bot.
       *[false] Discord a refusé ma réponse. La cause est dans les logs du bot.
    }
file_was_lost = Discord n'a pas accepté le fichier demandé. Refaites la commande.

erased_person = Quelqu'un

option_say = Une ligne de récit, affichée avec le résultat
