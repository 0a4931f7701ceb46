// The table of commands. Each feature adds its own, from its own file.
#pragma once

#include "commands/command.h"

#include <list>
#include <unordered_map>

namespace corbel {

class Registry {
public:
    /// Replaces a command with the same id.
    void add(Command command);
    void remove(const std::string& id);
    const Command* find(const std::string& id) const;
    /// In the order of adding, which is that of the menus.
    const std::list<Command>& all() const { return commands_; }
    /// Goes up whenever the table changes.
    int revision() const { return revision_; }

    /// Checks the arguments, fills in defaults and runs the handler.
    Result<Value> run(Call call) const;

private:
    std::list<Command> commands_;
    std::unordered_map<std::string, Command*> byId_;
    int revision_ = 0;
};

/// How a script spells the command, such as `cells solid X Z W D`.
QString usageOf(const Command& command);

} // namespace corbel
