## The language's own name, and how it writes numbers.

language_name = English
number_decimal = { $whole }.{ $fraction }
number_thousands = { $thousands },{ $rest }
number_percent = { $number }%
number_dollars = ${ $amount }
colon = :
