// What holds for a whole world: its scale, its daylight, its player and its music.
#pragma once

#include "core/property.h"

#include <array>
#include <map>

namespace corbel {

/// How the sky's light is spread over it.
enum class SkyKind { Plain, Physical, Panorama };
/// How light becomes the colours of a screen. The plain curve leaves all below 0.6 as it is.
enum class ToneCurve { Plain, Filmic };

enum class PlayerView { First, Third };

/// What the player's model has a clip for. To sneak is to walk crouched.
enum class Activity { Idle, Walk, Run, Jump, Fall, Crouch, Sneak, Climb, Swim };
inline constexpr std::array activityWords{"idle", "walk", "run", "jump", "fall", "crouch", "sneak", "climb", "swim"};

struct WorldSettings {
    QString title;
    double cellSize = 0.5;
    Vec3 ambient{0.05};
    Vec3 sky{0.3, 0.42, 0.65}; ///< What a level surface under open sky receives.
    Vec3 sunColour{1, 0.9, 0.72};
    double sunStrength = 1.3; ///< What a surface that faces the sun receives.
    double sunYaw = 50;       ///< The heading towards the sun.
    double sunPitch = 50;

    // The five above always say how much daylight there is. These say how it looks, and lighting/daylight.h works out
    // those five from them.
    SkyKind skyKind = SkyKind::Plain;
    double hour = 12;
    double clouds = 0; ///< The share of the sky that they cover.
    double haze = 0.2;
    QString panorama; ///< An image's name.
    double panoramaYaw = 0;

    // A density is the share of light that is lost in a metre.
    double fog = 0;
    double mist = 0; ///< Its density at its level. It is that dense below, and thins out above.
    double mistLevel = 0;
    double mistFade = 2;              ///< The metres in which it thins to 1/e.
    Vec3 fogColour{0.55, 0.62, 0.72}; ///< What thick fog or mist shows.
    double shafts = 0;                ///< The density of the dust that sunbeams show in.

    double exposure = 0; ///< Stops.
    ToneCurve toneCurve = ToneCurve::Filmic;
    double bloom = 0.05; ///< The share of light that is spread around where it belongs.

    double bakeDensity = 8; ///< Texels to a metre.
    int bakeSamples = 256;
    int bakeBounces = 3;
    double playerHeight = 1.8;
    double playerWidth = 0.6;
    double playerSpeed = 4.5;
    double playerStep = 0.35;
    double playerSlope = 46;
    double playerRun = 7;
    double playerJump = 1; ///< Metres.
    double gravity = 20;
    bool playerWeapon = true;
    QString playerModel;
    PlayerView playerView = PlayerView::First;
    std::array<QString, activityWords.size()> playerClips; ///< By Activity. An empty one is guessed.
    /// Actors plan round bodies and deep water, and by lifts. It is off in levels from before they could.
    bool actorDetours = true;

    // Names of sounds, which are heard wherever no area has its own.
    QString music;
    QString ambience;

    /// The file that each save exports to again, from the level's folder.
    QString exportOnSave;
    /// For entity classes by name: the scene of a Godot project that stands for each.
    std::map<QString, QString> godotScenes;

    /// A run is never slower than a walk.
    double topSpeed() const { return std::max(playerSpeed, playerRun); }

    static const Properties<WorldSettings>& properties();
    bool operator==(const WorldSettings&) const = default;
};

} // namespace corbel
