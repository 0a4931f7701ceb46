// The language setting, which both programs read as they start.
#include "assets/resources.h"
#include "core/text.h"
#include "shell/dialogs/dialogs.h"

namespace corbel {

void addLanguageCommand(Editor& editor) {
    Field language = titledChoiceField(
        "language", Text::tr("Language"),
        {{"system", Text::tr("As the system")}, {"en", "English"}, {"de", "Deutsch"}, {"el", "Ελληνικά"}});
    editor.commands.add(
        {.id = "window language",
         .title = Text::tr("Language…"),
         .help = Text::tr("Sets the language from the next start on. German and Greek are model-translated."),
         .parameters = {language},
         .menu = "edit/settings",
         .suggest =
             [] {
                 return Arguments{{"language", chosenLanguage()}};
             },
         .run =
             [&editor](const Arguments& arguments) {
                 chooseLanguage(arguments["language"].text());
                 Q_EMIT editor.notice(Text::tr("The language changes when Corbel starts again."));
                 return Value();
             }});
}

} // namespace corbel
