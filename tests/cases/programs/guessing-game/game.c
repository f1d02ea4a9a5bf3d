/* The exercise's own words. BUG=brackets or BUG=swapped-answers spoils it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    const char *bug = getenv("BUG") ? getenv("BUG") : "";
    int lo, hi;
    char answer;
    puts("Your number is in this range...(enter 2 numbers)");
    scanf("%d %d", &lo, &hi);
    puts("Type 'h' for too high, 'l' for 'too low', and 'c' if I got it right");
    while (lo != hi) {
        int guess = strcmp(bug, "brackets") ? (lo + hi) / 2 : lo + hi / 2;
        printf("Is it %d?\n", guess);
        if (scanf(" %c", &answer) != 1) return 0;
        if (answer == 'c') { puts("I always win"); return 0; }
        if ((answer == 'h') == !!strcmp(bug, "swapped-answers")) hi = guess - 1; else lo = guess + 1;
    }
    printf("I win, it's %d\n", lo);
    return 0;
}
