#include "quake/fgd_file.h"

#include "core/text.h"
#include "formats/files.h"

#include <QDir>
#include <QRegularExpression>
#include <map>

namespace corbel::quake {
namespace {

constexpr std::size_t keyLimit = 200;

struct FgdToken {
    QString text;
    bool isQuoted = false;
    int line = 0;
};

std::vector<FgdToken> tokensOf(const QString& text) {
    // A comment or a line's end, a quoted text, or a word or a mark.
    static const QRegularExpression pattern(R"re(//[^\n]*|\n|"((?:[^"\\]++|\\[^\n]?)*+)"|([@\w.\-]++|\S))re");
    std::vector<FgdToken> tokens;
    int line = 1;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        if (match.hasCaptured(1)) {
            tokens.push_back({match.captured(1).replace("\\\"", "\"").replace("\\n", "\n"), true, line});
        } else if (match.hasCaptured(2)) {
            tokens.push_back({match.captured(2), false, line});
        }
        line += static_cast<int>(match.capturedView().count(u'\n'));
    }
    return tokens;
}

struct Definitions {
    std::map<QString, FgdClass> byName; ///< Base classes too.
    std::vector<FgdClass> classes;
    QStringList paths; ///< Of the files that have been read.
};

Result<> readFgdFile(const QString& path, Definitions& definitions);

/// A later key of one name takes the place of an earlier one, but flags add up.
void addKey(FgdClass& kind, FgdKey key) {
    const auto old = std::ranges::find(kind.keys, key.name, &FgdKey::name);
    if (old == kind.keys.end()) {
        if (kind.keys.size() < keyLimit) {
            kind.keys.push_back(std::move(key));
        }
        return;
    }
    for (const FgdChoice& flag : old->choices) {
        if (key.type == "flags" && key.choices.size() < keyLimit &&
            std::ranges::count(key.choices, flag.value, &FgdChoice::value) == 0) {
            key.choices.push_back(flag);
        }
    }
    *old = std::move(key);
}

class FgdReader {
public:
    FgdReader(const QString& text, QString path, Definitions& definitions)
        : tokens_(tokensOf(text)), path_(std::move(path)), definitions_(definitions) {}

    Result<> run() {
        while (!atEnd()) {
            const QString word = take().toLower();
            if (word == "@include") {
                CORBEL_TRY(readFgdFile(QFileInfo(path_).dir().filePath(take()), definitions_));
            } else if (word.startsWith('@') && word.endsWith("class")) {
                CORBEL_TRY(readClass(word));
            }
        }
        return {};
    }

private:
    bool atEnd() const { return next_ >= tokens_.size(); }
    bool sees(const char* mark) const { return !atEnd() && !tokens_[next_].isQuoted && tokens_[next_].text == mark; }
    QString take() { return atEnd() ? QString() : tokens_[next_++].text; }

    bool takes(const char* mark) {
        const bool isThere = sees(mark);
        next_ += isThere ? 1 : 0;
        return isThere;
    }

    Result<> expect(const char* mark) {
        if (takes(mark)) {
            return {};
        }
        const int line = tokens_[std::min(next_, tokens_.size() - 1)].line;
        return fail(Text::tr("“%1”, line %2: “%3” is missing.")
                        .arg(QDir::toNativeSeparators(path_), QString::number(line), mark));
    }

    /// The words up to the bracket that closes the one just taken.
    QStringList bracketed() {
        QStringList words;
        for (int depth = 1; !atEnd();) {
            depth += static_cast<int>(sees("(")) - static_cast<int>(sees(")"));
            const QString word = take();
            if (depth == 0) {
                break;
            }
            words.append(word);
        }
        return words;
    }

    /// What follows each colon. A field may be empty, and texts may be joined by a plus.
    QStringList fields() {
        QStringList all;
        while (takes(":")) {
            const bool startsKey = next_ + 1 < tokens_.size() && tokens_[next_ + 1].text == "(";
            QString text = sees(":") || sees("=") || sees("[") || sees("]") || startsKey ? QString() : take();
            while (takes("+")) {
                text += take();
            }
            all.append(text);
        }
        return all;
    }

    Result<FgdKey> readKey() {
        FgdKey key{take()};
        if (key.name == "input" || key.name == "output") { // Source's, which are no keys.
            next_ += sees("(") ? 0 : 1;
            key.name.clear();
        }
        CORBEL_TRY(expect("("));
        key.type = bracketed().join(QString()).toLower();
        takes("readonly");
        takes("report");
        const QStringList texts = fields();
        key.title = texts.value(0);
        key.fallback = texts.value(1);
        if (!takes("=")) {
            return key;
        }
        CORBEL_TRY(expect("["));
        while (!atEnd() && !sees("]")) {
            const QString value = take();
            const QStringList more = fields();
            key.choices.push_back({value, more.value(0), more.value(1) == "1"});
        }
        CORBEL_TRY(expect("]"));
        return key;
    }

    Result<> readClass(const QString& word) {
        FgdClass kind{.isBrushes = word == "@solidclass"};
        while (!atEnd() && !sees("=") && !sees("[")) {
            const bool isBases = take().toLower() == "base";
            const QStringList arguments = takes("(") ? bracketed() : QStringList();
            for (const QString& name : arguments) {
                if (const auto base = definitions_.byName.find(name.toLower());
                    isBases && base != definitions_.byName.end()) {
                    std::ranges::for_each(base->second.keys, [&](const FgdKey& key) { addKey(kind, key); });
                }
            }
        }
        CORBEL_TRY(expect("="));
        kind.name = take();
        kind.help = fields().join(' ');
        CORBEL_TRY(expect("["));
        while (!atEnd() && !sees("]")) {
            const Result<FgdKey> key = readKey();
            CORBEL_TRY(key);
            addKey(kind, *key);
        }
        CORBEL_TRY(expect("]"));
        definitions_.byName[kind.name.toLower()] = kind;
        if (word != "@baseclass") {
            definitions_.classes.push_back(kind);
        }
        return {};
    }

    std::vector<FgdToken> tokens_;
    std::size_t next_ = 0;
    QString path_;
    Definitions& definitions_;
};

Result<> readFgdFile(const QString& path, Definitions& definitions) {
    constexpr int fileLimit = 100;
    const QString real = QFileInfo(path).canonicalFilePath();
    if (definitions.paths.contains(real) || definitions.paths.size() >= fileLimit) {
        return {};
    }
    definitions.paths.append(real);
    const Result<QString> text = readText(path, 8 * megabyte);
    CORBEL_TRY(text);
    return FgdReader(*text, path, definitions).run();
}

} // namespace

Result<std::vector<FgdClass>> loadFgd(const QString& path) {
    Definitions definitions;
    CORBEL_TRY(readFgdFile(path, definitions));
    if (definitions.classes.empty()) {
        return fail(Text::tr("“%1” defines no entity classes. Check that it is the right file.")
                        .arg(QDir::toNativeSeparators(path)));
    }
    return definitions.classes;
}

} // namespace corbel::quake
