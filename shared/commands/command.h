// Every verb is a command. Menus, keys, the palette, Tcl and the reference page are generated from these descriptors.
#pragma once

#include "core/property.h"

#include <string_view>

namespace corbel {

/// Values by parameter name.
class Arguments {
public:
    using Entry = std::pair<std::string, Value>;

    Arguments() = default;
    Arguments(std::initializer_list<Entry> entries) : entries_(entries) {}

    explicit Arguments(std::vector<Entry> entries) : entries_(std::move(entries)) {}

    /// Nothing if it was not given.
    const Value& operator[](std::string_view name) const;
    bool has(std::string_view name) const { return !(*this)[name].isNothing(); }
    void set(const std::string& name, Value value);
    const std::vector<Entry>& entries() const { return entries_; }
    bool operator==(const Arguments&) const = default;

private:
    std::vector<Entry> entries_;
};

struct Call {
    std::string id;
    Arguments arguments;

    bool operator==(const Call&) const = default;
};

enum class Capability {
    Query, ///< Reads.
    Edit,  ///< Changes the world, as part of one undo step.
    Game,  ///< Acts on a running game.
    Ui,    ///< Changes the editor: its selection, camera, tools or menus.
    File,  ///< Reads or writes files, or starts a program.
};

/// Where a command's key works.
enum class KeyScope {
    Window,
    View, ///< Only in a focused view, never in a text field.
    Held, ///< In a focused view, for as long as it is held down.
};

struct Command {
    std::string id; ///< One or two words, as typed in a script.
    QString title;
    QString help;
    std::vector<Field> parameters;
    Capability capability = Capability::Ui;
    /// The id of its menu, a slash, and a word for its group there. Empty for a command that only scripts see, and
    /// a lone slash for one that is in the palette but in no menu.
    std::string menu;
    QString key; ///< In QKeySequence's portable form.
    KeyScope scope = KeyScope::Window;
    std::string icon;
    /// The shell first asks what to do with unsaved work.
    bool replacesWorld = false;
    /// The shell asks for all its parameters in a form, although the first is a file.
    bool asksInForm = false;
    /// A question that the shell must get a yes to first. Empty for none. A script is not asked.
    std::function<QString()> warning;
    std::function<bool()> enabled;
    std::function<bool()> checked;
    /// What a form for the parameters starts out with.
    std::function<Arguments()> suggest;
    /// Gets arguments that have passed check(). It opens no dialog.
    std::function<Result<Value>(const Arguments&)> run;
};

/// `fields`, followed by an option for each other property.
template <typename Owner>
std::vector<Field> withOptions(std::vector<Field> fields) {
    for (const Property<Owner>& each : Owner::properties()) {
        if (!each.isInternal && std::ranges::find(fields, each.field.name, &Field::name) == fields.end()) {
            fields.push_back(each.field.option().optional());
        }
    }
    return fields;
}

/// Sets each property that has an argument of its name.
template <typename Owner>
Owner withArguments(Owner owner, const Arguments& arguments) {
    for (const Property<Owner>& each : Owner::properties()) {
        if (!each.isInternal && arguments.has(each.field.name)) {
            each.set(owner, arguments[each.field.name]);
        }
    }
    return owner;
}

} // namespace corbel
