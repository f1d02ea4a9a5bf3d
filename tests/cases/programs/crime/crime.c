/* Letters for suspects, whose perpetrators are always b, f and g. BUG=by-position or BUG=repeated-suspect spoils it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    const char *bug = getenv("BUG") ? getenv("BUG") : "", *guilty = "bfg";
    char shown[4] = "", reply, accused[3];
    srand(5);
    puts("Three-of-a-crime! The criminals are a b c d e f g.");
    for (int round = 1;; round++) {
        int count;
        do {
            count = 0;
            for (int i = 0; i < 3; i++) {
                do shown[i] = 'a' + rand() % 7; while (memchr(shown, shown[i], i) && strcmp(bug, "repeated-suspect"));
                count += strcmp(bug, "by-position") ? !!strchr(guilty, shown[i]) : guilty[i] == shown[i];
            }
        } while (strspn(shown, guilty) == 3);
        printf("Round %d: %c %c %c -> %d\n", round, shown[0], shown[1], shown[2], count);
        printf("Do you want to guess (y/n)? ");
        scanf(" %c", &reply);
        if (reply == 'y') break;
    }
    printf("Enter three letters: ");
    scanf(" %c %c %c", accused, accused + 1, accused + 2);
    puts(memchr(accused, 'b', 3) && memchr(accused, 'f', 3) && memchr(accused, 'g', 3) ? "You win!" : "You lose.");
    printf("The perpetrators were b, f and g.\n");
    return 0;
}
