/* Splits with strtok, which drops the punctuation. BUG=line-end-kept or BUG=feof spoils it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static char heads[50][40], senses[50][40];
static int entries;

static const char *look_up(const char *words) {
    for (int i = 0; i < entries; i++) if (!strcasecmp(heads[i], words)) return senses[i];
    return NULL;
}

int main(void) {
    const char *bug = getenv("BUG") ? getenv("BUG") : "";
    char line[200], copy[200];
    FILE *file = fopen("glossary.txt", "r");
    for (; fgets(line, sizeof line, file); entries++) {
        strcpy(heads[entries], strtok(line, ","));
        strcpy(senses[entries], strtok(NULL, strcmp(bug, "line-end-kept") ? ",\n" : ","));
    }
    file = fopen("text.txt", "r");
    while (fgets(line, sizeof line, file) || (!strcmp(bug, "feof") && (bug = ""))) {
        char *words[40], upper[400] = "", lower[400] = "", phrase[80];
        int count = 0;
        for (char *word = strtok(strcpy(copy, line), " ,.\n"); word; word = strtok(NULL, " ,.\n")) words[count++] = word;
        for (int i = 0; i < count; i++) {
            sprintf(phrase, "%s %s", words[i], i + 1 < count ? words[i + 1] : "");
            if (look_up(phrase)) i++; else strcpy(phrase, words[i]);
            const char *sense = look_up(phrase) ? look_up(phrase) : "---";
            sprintf(upper + strlen(upper), "%-14s", phrase);
            sprintf(lower + strlen(lower), "%-14s", sense);
        }
        printf("%s\n%s\n\n", upper, lower);
    }
    return 0;
}
