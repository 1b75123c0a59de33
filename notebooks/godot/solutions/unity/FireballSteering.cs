using UnityEngine;

public static class FireballSteering
{
    // The fireball's velocity for the next tick. turnRate is in radians a second.
    public static Vector2 Steer(
        Vector2 velocity, Vector2 gap, Vector2 targetVelocity, float topSpeed, float turnRate, float tick)
    {
        // Match the target's sideways velocity, and spend the speed that is left on closing in.
        // Unlike a lead of distance / speed, this never points away from an oncoming target.
        Vector2 towards = gap.normalized;
        Vector2 sideways = targetVelocity - towards * Vector2.Dot(targetVelocity, towards);
        float closing = Mathf.Sqrt(Mathf.Max(topSpeed * topSpeed - sideways.sqrMagnitude, 0));
        float turn = Vector2.SignedAngle(velocity, sideways + towards * closing) * Mathf.Deg2Rad;
        // Slow down until the turning circle is tighter than the one through the target.
        float radius = gap.magnitude / Mathf.Max(2 * Mathf.Abs(Mathf.Sin(turn)), 0.001f);
        float speed = Mathf.Clamp(0.8f * radius * turnRate, 0.05f * topSpeed, topSpeed);
        float limit = turnRate * tick;
        float heading = Mathf.Atan2(velocity.y, velocity.x) + Mathf.Clamp(turn, -limit, limit);
        return new Vector2(Mathf.Cos(heading), Mathf.Sin(heading)) * speed;
    }
}
