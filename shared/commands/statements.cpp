#include "commands/statements.h"

#include "commands/tcl_api.h"
#include "commands/tcl_sandbox.h"
#include "commands/tcl_values.h"
#include "core/text.h"

namespace corbel {

namespace {

/// Nothing if it depends on a variable or a command.
std::optional<QString> literalOf(const Tcl_Token& word) {
    if (word.type == TCL_TOKEN_EXPAND_WORD) {
        return std::nullopt;
    }
    if (word.start[0] == '{') { // As written, so that its lines can be counted.
        return QString::fromUtf8(word.start + 1, word.size - 2);
    }
    QByteArray bytes;
    for (const Tcl_Token& part : std::span(&word + 1, word.numComponents)) {
        std::array<char, 8> character{};
        if (part.type == TCL_TOKEN_TEXT) {
            bytes.append(part.start, part.size);
        } else if (part.type == TCL_TOKEN_BS) {
            const TclSize length = Tcl_UtfBackslash(part.start, nullptr, character.data());
            bytes.append(character.data(), length);
        } else {
            return std::nullopt;
        }
    }
    return QString::fromUtf8(bytes);
}

Statements parseStatements(const QString& text, const ScriptPlace& start) {
    const QByteArray bytes = text.toUtf8();
    const char* counted = bytes.begin();
    int line = start.line;
    const auto lineAt = [&](const char* place) {
        line += static_cast<int>(std::count(std::exchange(counted, place), place, '\n'));
        return line;
    };
    Statements result;
    for (const char* next = bytes.begin(); next < bytes.end();) {
        Tcl_Parse parse;
        if (Tcl_ParseCommand(nullptr, next, static_cast<int>(bytes.end() - next), 0, &parse) != TCL_OK) {
            result.fault = {parse.incomplete != 0 ? Text::tr("A brace, bracket or quote is never closed.")
                                                  : Text::tr("A space is missing after a closing brace or quote."),
                            {start.source, lineAt(parse.commandStart)}};
            break;
        }
        Statement statement{.text = QString::fromUtf8(parse.commandStart, parse.commandSize)};
        for (const Tcl_Token* word = parse.tokenPtr; statement.words.size() < parse.numWords;
             word += word->numComponents + 1) {
            const std::optional<QString> literal = literalOf(*word);
            statement.literal = statement.literal && literal;
            statement.words.append(literal.value_or(QString::fromUtf8(word->start, word->size)));
            statement.lines.push_back(lineAt(word->start));
        }
        if (parse.numWords > 0) {
            result.all.push_back(std::move(statement));
        }
        next = parse.commandStart + parse.commandSize;
        Tcl_FreeParse(&parse);
    }
    return result;
}

} // namespace

Statements splitScript(const QString& text, const ScriptPlace& start) {
    if (const Result<> size = checkScriptSize(text); !size) {
        return {{}, ScriptError{size.error().message, start}};
    }
    Statements statements;
    withStackFor(text, [&] { statements = parseStatements(text, start); });
    return statements;
}

} // namespace corbel
