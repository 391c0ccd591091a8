/* A frame loop that never blocks: it starts a puzzle, and plays it by following hints. */

#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "puzzlewright.h"

#ifdef _WIN32
#include <windows.h>
static void await_frame(void) { Sleep(16); }
#else
#include <threads.h>
static void await_frame(void) { thrd_sleep(&(struct timespec){.tv_nsec = 16000000}, NULL); }
#endif

static const char *text(const cJSON *object, const char *key) {
    const char *value = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return value ? value : "";
}

static bool send_action(PwEngine *engine, const char *action) {
    cJSON *request = cJSON_CreateObject();
    cJSON_AddStringToObject(request, "do", "act");
    cJSON_AddStringToObject(request, "action", action);
    char *json = cJSON_PrintUnformatted(request);
    bool is_sent = pw_send(engine, json);
    cJSON_free(json);
    cJSON_Delete(request);
    return is_sent;
}

typedef enum { PLAYING, SOLVED, BROKEN } Progress;

static Progress heed(PwEngine *engine, const cJSON *reply) {
    if (cJSON_HasObjectItem(reply, "error")) {
        fprintf(stderr, "%s\n", text(reply, "error"));
        return BROKEN;
    }
    const cJSON *hint = cJSON_GetObjectItem(reply, "hint");
    const cJSON *actions = cJSON_GetObjectItem(hint, "actions");
    if (hint) puts(text(hint, "text"));
    for (int index = 0; index < cJSON_GetArraySize(actions); index++) {
        const char *action = cJSON_GetStringValue(cJSON_GetArrayItem(actions, index));
        if (!send_action(engine, action)) return BROKEN;
    }
    return strcmp(text(reply, "status"), "solved") == 0 ? SOLVED : PLAYING;
}

int main(void) {
    PwEngine *engine = pw_engine_new("{\"seed\": 7}");
    bool is_sent = engine &&
                   pw_send(engine, "{\"do\": \"start\", \"template\": \"sliding\", \"tier\": 3}") &&
                   pw_send(engine, "{\"do\": \"hint\", \"rung\": 4}");

    Progress progress = is_sent ? PLAYING : BROKEN;
    for (int frame = 0; progress == PLAYING; frame++) {
        const char *json = pw_poll(engine);
        if (json) {
            cJSON *reply = cJSON_Parse(json);
            progress = heed(engine, reply);
            cJSON_Delete(reply);
        }
        if (progress == SOLVED) printf("solved on frame %d\n", frame);
        await_frame();
    }
    if (pw_last_error()) fprintf(stderr, "%s\n", pw_last_error());
    pw_engine_free(engine);
    return progress == SOLVED ? EXIT_SUCCESS : EXIT_FAILURE;
}
