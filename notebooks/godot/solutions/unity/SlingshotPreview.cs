using UnityEngine;

public static class SlingshotPreview
{
    const int Dots = 15;
    const float SecondsApart = 0.1f;

    // Where a Rigidbody2D will be, found by taking the same steps as Unity does.
    // Pass Time.fixedDeltaTime for tick, and the body's linearDamping for damping.
    public static Vector2[] Preview(
        Vector2 start, Vector2 velocity, Vector2 gravity, float tick, float damping)
    {
        var dots = new Vector2[Dots];
        Vector2 place = start;
        for (int dot = 0; dot < Dots; dot++)
        {
            for (int step = 0; step < Mathf.RoundToInt(SecondsApart / tick); step++)
            {
                velocity = (velocity + gravity * tick) / (1 + damping * tick);
                place += velocity * tick;
            }
            dots[dot] = place;
        }
        return dots;
    }
}
