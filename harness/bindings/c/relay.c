/* Answers each line of standard input, as `puzzlewright serve` does. With --time it prints each
 * request's CPU microseconds in place of its reply. */

#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "puzzlewright.h"

static double cpu_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

int main(int argc, char **argv) {
    bool is_timed = argc > 1 && strcmp(argv[1], "--time") == 0;
    PwEngine *engine = pw_engine_new("{\"inline\": true}");
    char *line = NULL;
    size_t capacity = 0;
    while (!pw_last_error() && getline(&line, &capacity, stdin) > 0) {
        double start = cpu_microseconds();
        const char *reply = pw_ask(engine, line);
        if (is_timed) {
            printf("%f\n", cpu_microseconds() - start);
        } else if (reply) {
            puts(reply);
        }
    }
    const char *error = pw_last_error();
    if (error) fprintf(stderr, "%s\n", error);
    int status = error ? EXIT_FAILURE : EXIT_SUCCESS;
    free(line);
    pw_engine_free(engine);
    return status;
}
