// What a running game gives to be heard. It only notes that, so the game is the same with a sound device or without.
#pragma once

#include "game/motion/riders.h"
#include "game/thing.h"
#include "scene/soundscape.h"

#include <deque>

namespace corbel {

class GameSounds {
public:
    explicit GameSounds(const World& world);

    /// Forgets the cues that have had time to be played.
    void beginStep(double time);
    void play(SoundCue cue);
    /// A sound of that name, or with none a footstep, that goes with a thing.
    void play(const QString& name, const Thing& maker, double volume = 1);
    /// For a sound object: plays one that plays once, and switches any other on, off or over. False if there is none.
    bool trigger(ObjectId id, std::optional<bool> on, const Riders& riders);
    /// The ids of the sound objects with that name, or of them all.
    std::vector<ObjectId> named(const std::optional<QString>& name) const;
    /// Those that have not been edited stay as they are.
    void takeEdit(const World& before, const World& after);
    Soundscape soundscape(const Riders& riders) const;

    QString music;

private:
    std::vector<Sound> sounds_;
    QString ambience_;
    std::deque<SoundCue> cues_;
    long serial_ = 0;
    double time_ = 0;
};

/// Footsteps, strokes and splashes, from how each walker has moved in this step.
void soundBodies(Game& game);
/// A sound or a footstep, if that is what the event is.
void soundClipEvent(Game& game, const Thing& thing, const ClipEvent& event);

} // namespace corbel
