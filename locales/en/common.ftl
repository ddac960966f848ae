### Guildscribe in English. Numbers are grouped in thousands as they are filled in.

## Lists and quotations

list_all = { $others } and { $last }
list_any = { $others } or { $last }
list_more = { $count } more
list_separator = {", "}
quoted = “{ $text }”
sentences = { $first } { $second }

