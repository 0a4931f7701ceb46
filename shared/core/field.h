// Describes one named, typed value: a command's parameter or an object's property. Checks, script syntax, forms
// and file entries are all generated from it.
#pragma once

#include "core/result.h"
#include "core/value.h"

#include <QStringList>

#include <string>

namespace corbel {

enum class FieldType {
    Flag,
    Integer,
    Number,
    Text,
    Choice,   ///< One word out of `choices`.
    Material, ///< A material's name.
    FileToOpen,
    FileToSave,
    Colour, ///< Linear red, green and blue.
    Point,
    Area,
    Ids,     ///< A list of object ids.
    Numbers, ///< A list of numbers.
    Pairs,   ///< A list of texts: keys and values in turn.
    Folder,
    Id,    ///< An object's.
    Texts, ///< A list of texts.
    Sound, ///< A sound's name.
};

struct Field {
    std::string name;
    FieldType type = FieldType::Number;
    QString title;
    double min = -1e6;
    double max = 1e6;
    QString unit;
    QStringList choices;
    /// What a form calls them. Without these it shows the words themselves.
    QStringList choiceTitles;
    /// For a file, its endings without dots and with spaces between.
    QString ending;
    /// What a form's spin box adds at a click.
    double step = 0.1;
    /// In a script it is given as `-name value` rather than by position.
    bool named = false;
    bool required = true;
    /// Stands in for a value that was not given. May be nothing.
    Value fallback;

    Field option() const;
    Field optional(Value standIn = {}) const;
};

/// Heights and positions stay within this many metres of the origin's height.
inline constexpr double heightLimit = 1000;
inline constexpr int gridLimit = 2048;

Field flagField(std::string name, QString title);
Field textField(std::string name, QString title = {});
Field integerField(std::string name, QString title = {}, int min = INT32_MIN, int max = INT32_MAX);
Field idField(std::string name = "id", QString title = {});
Field numberField(std::string name, QString title, double min, double max, QString unit = {}, double step = 0.1);
Field heightField(std::string name, QString title);
Field angleField(std::string name, QString title, double limit = 1e6);
Field choiceField(std::string name, QString title, QStringList choices);
/// For a form. Each choice is its word, which scripts and files keep, and its title.
Field titledChoiceField(std::string name, QString title, const std::vector<std::pair<QString, QString>>& choices);
Field fileField(QString title, FieldType type, QString ending);
Field typedField(std::string name, QString title, FieldType type);

/// Refuses a value of the wrong type or out of range, naming the field.
Result<> check(const Field& field, const Value& value);

} // namespace corbel
