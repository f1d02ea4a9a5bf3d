/* Nested loops. BUG=gap or BUG=blank-line spoils it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void repeat(char character, int times) { while (times-- > 0) putchar(character); }

int main(void) {
    const char *bug = getenv("BUG") ? getenv("BUG") : "";
    int size;
    printf("Enter size: ");
    scanf("%d", &size);
    for (int i = 0; i < size + !strcmp(bug, "blank-line"); i++) {
        repeat(' ', i);
        repeat('#', 2 * (size - i) - 1);
        repeat(' ', strcmp(bug, "gap") ? 2 * i + 1 : i + 1);
        repeat('#', 2 * (size - i) - 1);
        putchar('\n');
    }
    for (int i = 0; i < size; i++) {
        repeat(' ', size + i);
        repeat('#', 2 * (size - i) - 1);
        putchar('\n');
    }
    return 0;
}
