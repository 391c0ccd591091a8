-crate = skrzynia
sokoban_title = { CAPITAL($character) }: { -crate }
sokoban_goal = Pchaj { $theme ->
    [pirate] beczki
   *[other] skrzynie
  } {"\u0041"} { sokoban_title }
text_list-last = { $first } i { $second }
