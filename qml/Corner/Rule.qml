import QtQuick
import Common
import Ratna.Corner

// A switch for one field of the policy.
Toggle {
    required property CornerModel corner
    required property string field

    on: corner.policy[field]

    onClicked: corner.choose(field, !on)
}
