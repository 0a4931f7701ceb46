#include "assets/models/clip.h"

#include "core/text.h"

#include <QRegularExpression>

#include <map>

namespace corbel {

namespace {

/// What the names of clips of each action hold, the most telling first.
QStringList wordsForAction(const QString& action) {
    static const std::map<QString, QStringList> words{
        {"idle", {"idle", "stand", "breath"}},
        {"walk", {"walk", "run", "jog", "sprint"}},
        {"strike", {"strike", "attack", "punch", "slash", "melee", "kick"}},
        {"fallen", {"fallen", "death", "dying", "die", "dead"}},
        {"run", {"run", "sprint", "jog"}},
        {"jump", {"jump", "leap", "hop"}},
        {"fall", {"fall", "air"}},
        {"crouch", {"crouch", "duck"}},
        {"sneak", {"sneak", "crawl", "creep"}},
        {"climb", {"climb", "ladder"}},
        {"swim", {"swim", "tread"}},
    };
    return words.contains(action) ? words.at(action) : QStringList{action};
}

/// "Soldier" does not hold "die", but "Knight|DieA" does.
bool hasWordStartingWith(const QString& name, const QString& start) {
    static const QRegularExpression gap("[^[:alpha:]]+|(?<=[a-z])(?=[A-Z])");
    return std::ranges::any_of(name.split(gap),
                               [&](const QString& word) { return word.startsWith(start, Qt::CaseInsensitive); });
}

} // namespace

const Properties<Clip>& Clip::properties() {
    const auto seconds = [](const char* id, const QString& title, double Clip::*member) {
        return property(numberField(id, title, 0, 1e6, Text::tr("s"), 0.05), member);
    };
    static const Properties<Clip> all{
        property(textField("name", Text::tr("Name")), &Clip::name),
        seconds("from", Text::tr("From"), &Clip::from),
        seconds("to", Text::tr("To"), &Clip::to),
        property(flagField("loop", Text::tr("Loop")), &Clip::loops),
        seconds("loop-from", Text::tr("Loop from"), &Clip::loopFrom).shown(&Clip::loops),
        seconds("loop-to", Text::tr("Loop to"), &Clip::loopTo).shown(&Clip::loops),
        property(numberField("fade", Text::tr("Fades in over"), 0, 10, Text::tr("s"), 0.05), &Clip::fade),
        property(titledChoiceField("travel", Text::tr("Travel", "of a clip"),
                                   {{"keep", Text::tr("Kept")},
                                    {"in-place", Text::tr("Played in place")},
                                    {"drive", Text::tr("Drives the entity")}}),
                 &Clip::travel),
    };
    return all;
}

Clip Clip::within(double takeDuration) const {
    Clip fitted = *this;
    fitted.to = std::clamp(to, 0.0, takeDuration);
    fitted.from = std::clamp(from, 0.0, fitted.to);
    fitted.loopTo = std::clamp(loopTo, fitted.from, fitted.to);
    fitted.loopFrom = std::clamp(loopFrom, fitted.from, fitted.loopTo);
    if (fitted.loopFrom == fitted.loopTo) { // Trimming has left nothing of the loop.
        fitted.loopFrom = fitted.from;
        fitted.loopTo = fitted.to;
    }
    return fitted;
}

ClipProgress Clip::progressAfter(double seconds) const {
    const double lap = loopTo - loopFrom;
    const double beyondStart = from + seconds - loopFrom;
    if (!loops || lap <= 0 || beyondStart < lap) {
        return {.time = std::clamp(seconds, 0.0, duration())};
    }
    const double intoLap = std::fmod(beyondStart, lap);
    return {.time = loopFrom - from + intoLap, .laps = std::round((beyondStart - intoLap) / lap)};
}

QStringList Clip::eventsBetween(double earlier, double later) const {
    const double lap = loopTo - loopFrom;
    QStringList names;
    for (const ClipEvent& event : events) {
        if (event.time < from || event.time > (loops ? loopTo : to)) {
            continue;
        }
        double due = event.time - from;
        if (loops && lap > 0 && event.time >= loopFrom && due < earlier) {
            due += lap * std::ceil((earlier - due) / lap);
        }
        if (due >= earlier && due < later) {
            names.append(event.name);
        }
    }
    return names;
}

bool namesAction(const QString& clip, const QString& action) {
    return std::ranges::any_of(wordsForAction(action),
                               [&](const QString& word) { return hasWordStartingWith(clip, word); });
}

const Clip* clipFor(const std::vector<Clip>& clips, const QString& action) {
    for (QString Clip::*member : {&Clip::name, &Clip::take}) {
        if (const auto named = std::ranges::find(clips, action, member); named != clips.end()) {
            return &*named;
        }
    }
    for (const QString& word : wordsForAction(action)) {
        const Clip* plainest = nullptr;
        for (const Clip& clip : clips) {
            if (hasWordStartingWith(clip.name, word) && (!plainest || clip.name.size() < plainest->name.size())) {
                plainest = &clip;
            }
        }
        if (plainest) {
            return plainest;
        }
    }
    return nullptr;
}

} // namespace corbel
