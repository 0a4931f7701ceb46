#include "panels/player_rows.h"

#include "core/text.h"
#include "game/character_clips.h"
#include "operations/player_commands.h"
#include "panels/inspector_rows.h"
#include "scene/used_assets.h"

namespace corbel {

namespace {

/// The first choice is the empty one, and has that title.
void offerChoices(InspectorRow& row, const QString& firstTitle, const QStringList& names) {
    QStringList choices = QStringList{QString()} + names + QStringList{row.value.text()};
    choices.removeDuplicates();
    row.field = choiceField(row.field.name, row.field.title, choices);
    row.field.choiceTitles = QStringList{firstTitle};
}

InspectorRow presetRow(const WorldSettings& settings) {
    InspectorRow row{bodyPresetField(), bodyPresetOf(settings)};
    if (row.value.text().isEmpty()) {
        row.field.choices.append(QString());
        row.field.choiceTitles.append(Text::tr("Your own"));
    }
    row.change = [](const Value& word, int /*axis*/) {
        return word.text().isEmpty() ? std::vector<Call>() : std::vector<Call>{{"player preset", {{"preset", word}}}};
    };
    return row;
}

InspectorSection clipSection(const World& world, const Model& model) {
    InspectorSection section{Text::tr("The Player's Clips")};
    QStringList names;
    std::ranges::transform(model.clips(), std::back_inserter(names), &Clip::name);
    for (int index = 0; index < std::ssize(activityWords); ++index) {
        WorldSettings unchosen = world.settings();
        unchosen.playerClips[index].clear();
        const Clip* guess = playedClip(unchosen, model, static_cast<Activity>(index));
        InspectorRow row = settingRows(world, {std::string("player-clip-") + activityWords[index]}).at(0);
        offerChoices(row, guess ? Text::tr("Guessed: %1").arg(guess->name) : Text::tr("None"), names);
        const auto activity = static_cast<Activity>(index);
        if ((activity == Activity::Idle || activity == Activity::Walk) &&
            !playedClip(world.settings(), model, activity)) {
            section.note =
                Text::tr("Choose clips for standing and for walking. Without them, the model holds one pose.");
        }
        section.rows.push_back(row);
    }
    return section;
}

} // namespace

std::vector<InspectorSection> playerSections(const Editor& editor) {
    const World& world = editor.world();
    InspectorSection body{
        Text::tr("Player"),
        settingRows(world, {"player-model", "player-view", "player-speed", "player-run", "player-jump", "gravity",
                            "player-weapon", "player-height", "player-width", "player-step", "player-slope"})};
    offerChoices(body.rows[0], Text::tr("None"), modelsAtHand(world, editor.models()));
    body.rows[0].change = [](const Value& name, int /*axis*/) {
        return std::vector<Call>{{"player model", {{"model", name}}}};
    };
    body.rows.insert(body.rowNamed("player-speed"), presetRow(world.settings()));
    const QString& name = world.settings().playerModel;
    if (const std::shared_ptr<const Model> model = name.isEmpty() ? nullptr : editor.models().find(name)) {
        const auto firstOfMotion = body.rowNamed("preset");
        const InspectorSection motion{Text::tr("How It Moves"), {firstOfMotion, body.rows.end()}};
        body.rows.erase(firstOfMotion, body.rows.end());
        return {body, clipSection(world, *model), motion};
    }
    return {body};
}

} // namespace corbel
